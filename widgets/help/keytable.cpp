#include "widgets/help/keytable.h"

#include "model/base/tr.h"

#include <QAction>
#include <QMenu>

namespace axiomat {
namespace {

KeyGroup::Entry entry(const QList<QKeySequence>& keys, const QString& effect)
{
    QStringList names;
    for (const QKeySequence& each : keys)
        names << each.toString(QKeySequence::NativeText);
    return {names.join(", "), effect};
}

QList<KeyGroup::Entry> verdictKeys()
{
    return {entry({Qt::Key_A}, Tr::tr("Accept")),
            entry({Qt::Key_R}, Tr::tr("Reject")),
            entry({Qt::Key_U}, Tr::tr("Unsure")),
            entry({Qt::Key_E, Qt::Key_Return}, Tr::tr("Type a rationale")),
            entry({Qt::Key_W}, Tr::tr("Explain what accepting would break")),
            entry({Qt::Key_Y, Qt::Key_T, Qt::Key_Escape},
                  Tr::tr("After a warning: accept anyway, accept the rest, go back"))};
}

QList<KeyGroup> browsingKeys()
{
    using namespace Qt;
    return {{Tr::tr("Trees and search"),
             {entry({Key_Right, Key_Left}, Tr::tr("Open or close a branch")),
              entry({Key_Menu}, Tr::tr("What can be done with the entity")),
              entry({Key_Up, Key_Down}, Tr::tr("Pick a search result")),
              entry({Key_Return, Key_Escape}, Tr::tr("Go to the result, or back to the tree"))}},
            {Tr::tr("Entity tab"),
             {entry({Key_Tab, Key_Return}, Tr::tr("Go to the next link or button, and follow it")),
              entry({CTRL | Key_Space}, Tr::tr("Complete a name in an axiom")),
              entry({Key_Return}, Tr::tr("In Usage: go to the other entity of the axiom")),
              entry({CTRL | Key_C}, Tr::tr("In Usage: copy the axiom"))}}};
}

QList<KeyGroup> reviewKeys()
{
    using namespace Qt;
    return {
        {Tr::tr("Review tab"),
         verdictKeys() + QList{entry({Key_S, Key_Space}, Tr::tr("Skip")),
                               entry({Key_O}, Tr::tr("Open the first sentence in its document")),
                               entry({Key_G}, Tr::tr("Select the whole sibling group")),
                               entry({Key_M}, Tr::tr("Show the pair in the sibling matrix")),
                               entry({SHIFT | Key_Up, SHIFT | Key_Down}, Tr::tr("Select several proposals"))}},
        {Tr::tr("Review of a subclass"),
         {entry({Key_D}, Tr::tr("Reverse the edge")), entry({Key_P}, Tr::tr("Choose another parent")),
          entry({Key_N}, Tr::tr("Rename the new class"))}},
        {Tr::tr("Review of a relation"),
         {entry({Key_P}, Tr::tr("Pick the property")), entry({Key_D}, Tr::tr("Turn the relation round")),
          entry({Key_F}, Tr::tr("Switch between a restriction, and domain and range")),
          entry({Key_1, Key_2, Key_3}, Tr::tr("Rate as highly related, related, not related"))}},
        {Tr::tr("Review of a mapping"),
         {entry({Key_1, Key_2, Key_3, Key_4}, Tr::tr("Same, narrower, broader, close")),
          entry({Key_F}, Tr::tr("Switch between SKOS and OWL")),
          entry({Key_N}, Tr::tr("What is nearest in the other ontology"))}},
        {Tr::tr("Review of a concept"),
         {entry({Key_N}, Tr::tr("Edit the name")), entry({Key_1, Key_2, Key_3, Key_4}, Tr::tr("Take a suggested name")),
          entry({Key_D}, Tr::tr("Edit the definition")), entry({Key_C}, Tr::tr("Also classify the individuals")),
          entry({Key_L, Key_I}, Tr::tr("List the members, or the near misses"))}}};
}

} // namespace

QList<KeyGroup::Entry> keysOf(const QList<QAction*>& actions)
{
    QList<KeyGroup::Entry> entries;
    for (const QAction* action : actions) {
        if (const QMenu* submenu = QMenu::menuInAction(action))
            entries += keysOf(submenu->actions());
        else if (!action->shortcuts().isEmpty())
            entries << entry(action->shortcuts(), action->iconText().remove(u'…'));
    }
    return entries;
}

QList<KeyGroup> pageKeys(const QList<QAction*>& graphActions)
{
    using namespace Qt;
    const QString arrows = Tr::tr("Arrows");
    const QString shiftedArrows = Tr::tr("Shift+Arrows");
    return browsingKeys() + reviewKeys() +
           QList<KeyGroup>{
               {Tr::tr("Dashboard tab"),
                {{arrows, Tr::tr("Choose a bar, or a part of it")},
                 entry({Key_Return, Key_Space}, Tr::tr("List its proposals or decisions"))}},
               {Tr::tr("Corpus tab"),
                {entry({Key_Return}, Tr::tr("Open the document, or add the key phrases as classes")),
                 entry({Key_Delete}, Tr::tr("Take the folder or file out of the corpus"))}},
               {Tr::tr("Annotate tab"),
                {entry({Key_Y, Key_N, Key_U}, Tr::tr("Answer yes, no, unknown")),
                 entry({Key_B}, Tr::tr("Go back one pair")),
                 entry({Key_S, Key_Space}, Tr::tr("Skip")),
                 entry({Key_E, Key_Return}, Tr::tr("Type a rationale")),
                 {Tr::tr("0 to 9"), Tr::tr("Tag the answer with a kind of confusion")},
                 entry({Key_H}, Tr::tr("Show hints, or answer “highly related”"))}},
               {Tr::tr("Siblings tab"),
                QList<KeyGroup::Entry>{{arrows, Tr::tr("Move", "in a grid")},
                                       {shiftedArrows, Tr::tr("Mark a rectangle")},
                                       entry({Key_Space}, Tr::tr("Mark or unmark one pair")),
                                       entry({Key_L, Key_C}, Tr::tr("Mark the line, or the column")),
                                       entry({Key_H}, Tr::tr("Mark the pairs from a confidence up")),
                                       entry({Key_Plus, Key_Minus}, Tr::tr("Change that confidence")),
                                       entry({CTRL | Key_A, Key_Escape}, Tr::tr("Mark all, or none"))} +
                    verdictKeys()},
               {Tr::tr("Graph tab"), QList<KeyGroup::Entry>{{arrows, Tr::tr("Select")},
                                                            {shiftedArrows, Tr::tr("Pan")},
                                                            entry({Key_D}, Tr::tr("Reverse the edge")),
                                                            entry({Key_P}, Tr::tr("Choose another parent"))} +
                                         keysOf(graphActions) + verdictKeys()}};
}

} // namespace axiomat
