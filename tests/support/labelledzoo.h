#pragma once

#include "model/annotation/annotation.h"
#include "tests/support/fixtures.h"

namespace axiomat::test {

/// Three branches of six classes. All 153 pairs of these are labelled: + across branches, and among animals.
struct LabelledZoo {
    /// `mark` ends each name, so that two zoos share no class.
    explicit LabelledZoo(const QByteArray& mark = {})
    {
        QByteArray body;
        for (const QByteArray branch : {"Animal", "Keeper", "Visitor"}) {
            body += ':' + branch + mark + " a owl:Class .\n";
            for (const char letter : QByteArray("ABCDEF")) {
                const QByteArray name = branch + letter + mark;
                body += ':' + name + " a owl:Class; rdfs:subClassOf :" + branch + mark + " .\n";
                for (const QByteArray& other : std::as_const(m_names))
                    m_pairs.push_back({other, name, other[0] != name[0] || name[0] == 'A'});
                m_names << name;
            }
        }
        ontology = turtle(body);
        for (const auto& [first, second, yes] : m_pairs)
            table += first + '\t' + second + (yes ? "\t+\n" : "\t-\n");
    }

    /// Three votes a pair; on every third pair one of them dissents.
    ChangeSet votesIn(const Ontology& opened) const
    {
        std::vector<PairAnnotation> votes;
        for (const auto& [first, second, yes] : m_pairs) {
            for (const char* annotator : {"annotator-1", "annotator-2", "annotator-3"})
                votes.push_back({Question::Disjoint, zoo(opened, first), zoo(opened, second),
                                 yes != (votes.size() % 9 == 0) ? Answer::Yes : Answer::No, annotator});
        }
        return setAnnotations(opened, votes);
    }

    QByteArray ontology;
    QByteArray table = "class1\tclass2\tlabel\n";

private:
    QByteArrayList m_names;
    std::vector<std::tuple<QByteArray, QByteArray, bool>> m_pairs;
};

} // namespace axiomat::test
