#include "model/annotation/confusion.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <algorithm>

namespace axiomat {

std::vector<Confusion> allConfusions()
{
    return {
        {"vague-meaning", Tr::tr("Vague meaning"),
         Tr::tr("The name and definition leave open what a class covers. Look at its parents; if it stays unclear, "
                "answer unknown and say what is missing."),
         Tr::tr("Is a “bank” the company or its building? Only the building can be a “landmark”.")},
        {"context", Tr::tr("Depends on context"),
         Tr::tr("The answer changes with place, time or culture. Judge for the domain that the ontology describes."),
         Tr::tr("“Insect” and “food” overlap in some cuisines and not in others.")},
        {"abstract-instances", Tr::tr("Abstract instances"),
         Tr::tr("The members are not things to point at. Name one member of each class before you compare them."),
         Tr::tr("Can one and the same thing be a “promise” and a “plan”?")},
        {"no-overlap-yet", Tr::tr("No overlap so far"),
         Tr::tr("Nothing happens to be in both classes, but something could be. Disjoint means that it cannot."),
         Tr::tr("No “astronaut” has been a “pope”, yet nothing rules it out.")},
        {"overlap-in-use", Tr::tr("Overlap despite the meanings"),
         Tr::tr("The definitions have nothing in common, yet one thing can meet both. One such thing is enough "
                "for not disjoint."),
         Tr::tr("A “book” is made for reading, and may still be a “doorstop”.")},
        {"role", Tr::tr("Role or its bearer"),
         Tr::tr("One class is a role. See whether its members are the roles themselves or those who play them."),
         Tr::tr("“Mayor” as an office is disjoint from “person”; as the holder of the office it is not.")},
        {"part-whole", Tr::tr("Part and whole"),
         Tr::tr("Being part of something is not being it. Ask whether one thing can be both."),
         Tr::tr("Every “bicycle” has a “wheel”, and no wheel is a bicycle: disjoint.")},
        {"close-relation", Tr::tr("Related, not the same"),
         Tr::tr("The members are closely tied, as by making or owning, without being the same things."),
         Tr::tr("Every “novel” has an “author”, and no novel is an author: disjoint.")},
        {"abstraction-level", Tr::tr("Levels of abstraction"),
         Tr::tr("The members of one class are kinds, and those of the other are things of such a kind."),
         Tr::tr("The poodle is a “breed”, but no single “dog” is a breed: disjoint.")},
        {"name-or-thing", Tr::tr("Name or thing"),
         Tr::tr("One class holds words or codes, and the other what they stand for."),
         Tr::tr("A “place name” has letters and a “town” has inhabitants: disjoint.")},
    };
}

QStringList confusionIds(const QStringList& names)
{
    if (names.isEmpty())
        return {};
    const std::vector<Confusion> all = allConfusions();
    QStringList ids;
    for (const QString& name : names) {
        const auto found = std::ranges::find_if(all, [&](const Confusion& kind) {
            return QStringList{kind.id, kind.title}.contains(name.simplified(), Qt::CaseInsensitive);
        });
        if (found == all.end()) {
            QStringList known;
            std::ranges::transform(all, std::back_inserter(known), &Confusion::id);
            throw Error(Tr::tr("There is no tag “%1”. The tags are %2.").arg(name, known.join(", ")));
        }
        ids << found->id;
    }
    ids.sort();
    ids.removeDuplicates();
    return ids;
}

} // namespace axiomat
