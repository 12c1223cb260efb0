#include "learners/mapping/mappinglearner.h"

#include "learners/core/commonparameters.h"
#include "learners/core/otherontologies.h"
#include "learners/core/sourceinput.h"
#include "learners/mapping/mapper.h"
#include "learners/mapping/paper/paper.h"
#include "learners/mapping/recommended/recommended.h"
#include "learners/text/words.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

Parameter backgroundParameter()
{
    Parameter background = targetParameter();
    background.id = "background";
    background.label = Tr::tr("Background");
    background.help = Tr::tr("Optional: a third ontology of the same domain, whose synonyms mediate between the two.");
    background.emptyText = Tr::tr("None");
    background.required = false;
    return background;
}

class MappingLearner : public Learner {
public:
    LearnerInfo describe() const override
    {
        std::vector<Parameter> parameters{targetParameter(), backgroundParameter()};
        // A mapping is wanted whole, and the method knows what is worth a review.
        for (Parameter& parameter : commonParameters(0)) {
            parameter.advanced = true;
            if (parameter.id == "limit")
                parameter.defaultValue = qlonglong{0};
            parameters.push_back(std::move(parameter));
        }
        std::ranges::move(recommendedMappingParameters(), std::back_inserter(parameters));
        std::ranges::move(exemplarParameters(), std::back_inserter(parameters));
        return {.id = mappingLearnerId,
                .title = Tr::tr("Mappings"),
                .summary = Tr::tr("Match the classes and properties with those of another ontology"),
                .parameters = std::move(parameters)};
    }

    RunResult run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                  const RunContext& context) const override
    {
        return runOn(reasoner.ontology(), arguments, decided, context);
    }

    RunResult runOn(const OntologyPtr& ontology, const Arguments& arguments, const QSet<QString>& /*decided*/,
                    const RunContext& context) const override
    {
        return Mapper(ontology, arguments, context).run(context.progress);
    }

    /// Those of both ontologies in turn. A name that both have is matched without any document, so it comes last.
    QStringList searchTerms(const OntologyPtr& ontology, const Arguments& /*arguments*/,
                            const RunContext& context) const override
    {
        const std::array sides{labelsFromTheTop(Names(*ontology)),
                               labelsFromTheTop(Names(*context.others->of("target")))};
        QStringList terms;
        QHash<QStringList, int> uses;
        for (qsizetype index = 0; index < std::max(sides[0].size(), sides[1].size()); ++index) {
            for (const QStringList& side : sides) {
                if (index < side.size())
                    ++uses[wordsOf(terms.emplace_back(side[index]))];
            }
        }
        std::stable_partition(terms.begin(), terms.end(),
                              [&](const QString& term) { return uses[wordsOf(term)] == 1; });
        return terms;
    }

    const Trainer* trainer() const override { return &mappingTrainer(); }
};

} // namespace

const Learner& mappingLearner()
{
    static const MappingLearner learner;
    return learner;
}

std::vector<Parameter> nearestParameters()
{
    std::vector<Parameter> parameters = mappingLearner().describe().parameters;
    std::erase_if(parameters, [](const Parameter& each) { return each.id == "limit" || each.id == "min-confidence"; });
    return parameters;
}

Parameter targetParameter()
{
    return {.id = "target",
            .label = Tr::tr("Other ontology"),
            .help = Tr::tr("The ontology to map to. It is only read."),
            .kind = Parameter::Kind::File,
            .defaultValue = QString(),
            .fileFilter = Tr::tr("Ontologies (*.owl *.rdf *.ttl *.nt *.owx *.ofn *.omn *.obo *.gz);;All files (*)"),
            .required = true,
            .isOntology = true};
}

} // namespace axiomat
