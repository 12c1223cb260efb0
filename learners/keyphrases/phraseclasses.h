#pragma once

#include "learners/text/matcher.h"
#include "model/storage/idranges.h"

namespace axiomat {

/// "fields of view" gives "field of view". Names and nouns that have no singular stay as they are.
QString singularPhrase(const QString& phrase);

/// The class that the whole phrase names; noTerm if there is none.
TermId classNamedBy(const QString& phrase, const ClassMatcher& matcher);

struct PhraseClasses {
    ChangeSet change;
    std::vector<TermId> added;
    QStringList passedOver; ///< the phrases that name a class already
};

/// Makes a class of each phrase, labelled in the singular, under `parent` unless that is noTerm. Phrases that differ
/// only in case, hyphens or number give one class. Throws Error or Cancelled.
PhraseClasses classesFromPhrases(const Ontology& ontology, const QStringList& phrases, TermId parent,
                                 const Progress& progress = {}, IdRanges* ranges = nullptr);

} // namespace axiomat
