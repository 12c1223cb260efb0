#include "app/cli/consent.h"

#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/sources/settings.h"
#include "model/base/tr.h"

#include <unistd.h>

namespace axiomat::cli {
namespace {

void printPlan(const RequestPlan& plan, qsizetype mostLabels)
{
    QStringList shown = plan.labels.mid(0, mostLabels);
    if (const qsizetype more = plan.labels.size() - shown.size(); more > 0)
        shown << Tr::tr("and %Ln more", nullptr, static_cast<int>(more));
    printNote(Tr::tr("To:     %1").arg(plan.address));
    printNote(Tr::tr("What:   %1").arg(plan.purpose));
    if (!shown.isEmpty())
        printNote(Tr::tr("Sends:  %1").arg(shown.join("; ")));
    printNote(Tr::tr("Effort: %1").arg(plan.effort()));
}

} // namespace

Option sendFlag()
{
    return {.names = "--send",
            .help = Tr::tr("Agree to the requests to the remote source. Without it, they are only listed."),
            .kind = Option::Kind::Flag};
}

std::vector<Option> withConsent(std::vector<Option> options, const std::vector<Parameter>& parameters)
{
    options = withParameters(std::move(options), parameters);
    if (std::ranges::count(parameters, Parameter::Kind::Source, &Parameter::kind) > 0) {
        options.push_back(sendFlag());
        options.push_back({.names = "--offline",
                           .help = Tr::tr("Use only the saved replies of the remote source."),
                           .kind = Option::Kind::Flag});
    }
    return options;
}

AskConsent consentOf(const Invocation& invocation)
{
    const bool sends = invocation.has("--send");
    const bool staysOffline = invocation.has("--offline");
    if (sends && staysOffline)
        throw Error(Tr::tr("Give either --send or --offline."));
    return [sends, staysOffline](const RequestPlan& plan, const Progress& progress) {
        constexpr qsizetype labelsOnceAgreed = 10;
        if (staysOffline)
            return Consent{};
        printPlan(plan, sends ? labelsOnceAgreed : plan.labels.size());
        if (!sends)
            throw Error(Tr::tr("Nothing was sent. Add --send to agree to this."));
        return consentWithPassword(plan, progress);
    };
}

Consent consentWithPassword(const RequestPlan& plan, const Progress& progress)
{
    if (plan.passwordOf.isEmpty())
        return {Consent::Answer::Send};
    if (!isatty(STDIN_FILENO))
        throw Error(Tr::tr("Put the password of %1 into the environment variable %2.")
                        .arg(plan.passwordOf, SourceSettings{plan.source}.variable("AXIOMAT_PASSWORD")));
    printNote(Tr::tr("Password of %1 at %2:").arg(plan.passwordOf, plan.address));
    const char* typed = getpass(""); // NOLINT(concurrency-mt-unsafe): a command asks from one thread
    progress.checkStop();
    return {Consent::Answer::Send, QString::fromLocal8Bit(typed)};
}

} // namespace axiomat::cli
