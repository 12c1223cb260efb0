// usage: counts_bench SOURCE TERMS
// Prints how fast a source counts hits that it has not been asked for before, and how fast they are replayed.
#include "learners/sources/source.h"
#include "learners/taxonomy/termlist.h"
#include "learners/text/spellings.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cstdio>
#include <random>

using namespace axiomat;

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    Speller speller;
    std::vector<Phrases> names;
    for (const QString& term : readTermList(arguments.value(2))) {
        if (const Phrases phrases = searchPhrasesOf(term, speller); !phrases.isEmpty())
            names.push_back(phrases);
    }
    RemoteSource source(savedSource(arguments.value(1)),
                        [](const RequestPlan&, const Progress&) { return Consent{Consent::Answer::Send}; });
    for (const std::size_t count : {10'000, 100'000}) {
        std::mt19937 engine(count);
        std::vector<HitQuery> queries;
        while (queries.size() < count)
            queries.push_back({{names[engine() % names.size()], names[engine() % names.size()]}});
        ReplyCache::forget(source.settings());
        for (const char* kind : {"asked", "replayed"}) {
            QElapsedTimer timer;
            timer.start();
            source.count(queries, {});
            std::printf("  %zu counts of pairs, %s: %.0f a second\n", count, kind,
                        1e9 * double(count) / double(timer.nsecsElapsed()));
        }
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
