<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>axiomat::AnnotatePage</name>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Streitfälle</translation>
    </message>
    <message>
        <source>Gold sets</source>
        <translation>Goldstandards</translation>
    </message>
    <message>
        <source>Question:</source>
        <translation>Frage:</translation>
    </message>
</context>
<context>
    <name>axiomat::AnswerDesk</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Rationale (optional)</source>
        <translation>Begründung (optional)</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>%L1 of %L2 ruled on</source>
        <translation>%L1 von %L2 entschieden</translation>
    </message>
    <message>
        <source>%L1 of %L2 answered</source>
        <translation>%L1 von %L2 beantwortet</translation>
    </message>
    <message>
        <source>The answer was not kept. %1</source>
        <translation>Die Antwort wurde nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>axiomat::Banner</name>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
</context>
<context>
    <name>axiomat::Board</name>
    <message>
        <source>Progress by learner</source>
        <translation>Fortschritt nach Lernverfahren</translation>
    </message>
    <message>
        <source>Choose a bar to list what it counts</source>
        <translation>Wählen Sie einen Balken, um aufzulisten, was er zählt</translation>
    </message>
    <message>
        <source>Acceptance by learner</source>
        <translation>Annahmequote nach Lernverfahren</translation>
    </message>
    <message>
        <source>The share of its decisions that accept</source>
        <translation>Der Anteil der Annahmen an seinen Entscheidungen</translation>
    </message>
    <message>
        <source>Proposals by confidence</source>
        <translation>Vorschläge nach Konfidenz</translation>
    </message>
    <message>
        <source>How many there are in each band of ten percent</source>
        <translation>Wie viele in jede Spanne von zehn Prozent fallen</translation>
    </message>
    <message>
        <source>Acceptance by confidence</source>
        <translation>Annahmequote nach Konfidenz</translation>
    </message>
    <message>
        <source>On the dashed line, acceptance equals confidence</source>
        <translation>Auf der gestrichelten Linie sind Quote und Konfidenz gleich</translation>
    </message>
    <message>
        <source>Confidence of:</source>
        <translation>Konfidenz von:</translation>
    </message>
    <message>
        <source>The learner of the charts by confidence</source>
        <translation>Das Lernverfahren der Diagramme nach Konfidenz</translation>
    </message>
    <message>
        <source>All learners</source>
        <translation>Alle Lernverfahren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s), and nothing open</source>
        <translation>
            <numerusform>%Ln Entscheidung, nichts ist offen</numerusform>
            <numerusform>%Ln Entscheidungen, nichts ist offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln proposal(s) decided</source>
        <translation>
            <numerusform>%L1 von %Ln Vorschlag entschieden</numerusform>
            <numerusform>%L1 von %Ln Vorschlägen entschieden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::ClassBox</name>
    <message>
        <source>A top-level class</source>
        <translation>Eine oberste Klasse</translation>
    </message>
    <message>
        <source>A kind of</source>
        <translation>Eine Art von</translation>
    </message>
    <message>
        <source>No definition</source>
        <translation>Keine Definition</translation>
    </message>
    <message>
        <source>Not in this ontology</source>
        <translation>Nicht in dieser Ontologie</translation>
    </message>
    <message>
        <source>A new term. Accepting makes it a class.</source>
        <translation>Ein neuer Begriff. Das Annehmen macht ihn zur Klasse.</translation>
    </message>
</context>
<context>
    <name>axiomat::ClassBrowser</name>
    <message>
        <source>Kind of entity</source>
        <translation>Art der Entität</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search names and IRIs</source>
        <translation>Namen und IRIs suchen</translation>
    </message>
    <message>
        <source>Copy I&amp;RI</source>
        <translation>IRI &amp;kopieren</translation>
    </message>
    <message>
        <source>Learn in This Branch: %1…</source>
        <translation>In diesem Zweig lernen: %1…</translation>
    </message>
    <message>
        <source>&amp;Matrix of Its Children</source>
        <translation>&amp;Matrix der Unterklassen</translation>
    </message>
    <message>
        <source>&amp;Annotate with Another Class</source>
        <translation>Mit anderer Klasse &amp;annotieren</translation>
    </message>
    <message>
        <source>&amp;Nearest in Another Ontology…</source>
        <translation>&amp;Nächste in anderer Ontologie…</translation>
    </message>
</context>
<context>
    <name>axiomat::Coherence</name>
    <message>
        <source>Checking with Konclude</source>
        <translation>Prüfung mit Konclude</translation>
    </message>
</context>
<context>
    <name>axiomat::CoherencePage</name>
    <message>
        <source>Check with &amp;Konclude</source>
        <translation>Mit &amp;Konclude prüfen</translation>
    </message>
    <message>
        <source>Runs the complete OWL 2 DL check.</source>
        <translation>Führt die vollständige Prüfung in OWL 2 DL aus.</translation>
    </message>
</context>
<context>
    <name>axiomat::CoherenceStatus</name>
    <message>
        <source>%1 · Konclude is checking…</source>
        <translation>%1 · Konclude prüft…</translation>
    </message>
</context>
<context>
    <name>axiomat::ConceptPane</name>
    <message>
        <source>Also classify the individuals (C)</source>
        <translation>Auch die Individuen klassifizieren (C)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Accepting then asserts that each member is in the new class.</source>
        <translation>Das Annehmen trägt dann jedes Mitglied in die neue Klasse ein.</translation>
    </message>
    <message>
        <source>Its members cannot be shown.</source>
        <translation>Die Mitglieder können nicht gezeigt werden.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>What was found in the data.</source>
        <translation>Was in den Daten gefunden wurde.</translation>
    </message>
    <message>
        <source>Enhance (N)</source>
        <translation>Verfeinern (N)</translation>
    </message>
    <message>
        <source>Name it, or take a suggestion by its number.</source>
        <translation>Benennen Sie es, oder wählen Sie eine Anregung per Nummer.</translation>
    </message>
    <message>
        <source>Define (D)</source>
        <translation>Definieren (D)</translation>
    </message>
    <message>
        <source>Edit the definition, and the members follow.</source>
        <translation>Ändern Sie die Definition, und die Mitglieder folgen.</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validieren</translation>
    </message>
    <message>
        <source>Where the reasoner puts it. Its check for conflicts is below.</source>
        <translation>Wo der Reasoner es einordnet. Seine Konfliktprüfung steht unten.</translation>
    </message>
    <message>
        <source>Assimilate</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>What accepting adds, as one undo step.</source>
        <translation>Was das Annehmen hinzufügt, in einem Schritt rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Reading the individuals…</source>
        <translation>Individuen werden gelesen…</translation>
    </message>
    <message>
        <source>Correct the name first.</source>
        <translation>Korrigieren Sie zuerst den Namen.</translation>
    </message>
    <message>
        <source>Your change is still being made. Accept again once it shows.</source>
        <translation>Ihre Änderung läuft noch. Nehmen Sie erneut an, sobald sie erscheint.</translation>
    </message>
    <message>
        <source>Correct the definition first.</source>
        <translation>Korrigieren Sie zuerst die Definition.</translation>
    </message>
</context>
<context>
    <name>axiomat::ConceptStudy</name>
    <message>
        <source>The confidence and evidence are those of the first definition.</source>
        <translation>Konfidenz und Belege gelten für die erste Definition.</translation>
    </message>
</context>
<context>
    <name>axiomat::ConclusionsModel</name>
    <message>
        <source>%1 (derived)</source>
        <translation>%1 (abgeleitet)</translation>
    </message>
</context>
<context>
    <name>axiomat::ConfusionPanel</name>
    <message>
        <source>Show hints (H)</source>
        <translation>Hinweise zeigen (H)</translation>
    </message>
    <message>
        <source>Hard to say? Tag the reason by its digit</source>
        <translation>Schwer zu sagen? Grund per Ziffer taggen</translation>
    </message>
</context>
<context>
    <name>axiomat::ContributionChart</name>
    <message>
        <source>Chart of the evidence for and against</source>
        <translation>Diagramm der Belege dafür und dagegen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Dafür</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Dagegen</translation>
    </message>
</context>
<context>
    <name>axiomat::CorpusPage</name>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Why it was skipped</source>
        <translation>Warum übersprungen</translation>
    </message>
    <message>
        <source>Classes not found</source>
        <translation>Nicht gefundene Klassen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Reads the files that are new or have changed.</source>
        <translation>Liest die neuen und die geänderten Dateien.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Reading was stopped</source>
        <translation>Das Lesen wurde angehalten</translation>
    </message>
    <message>
        <source>What was read so far is kept.</source>
        <translation>Das bisher Gelesene bleibt erhalten.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Learn from your documents</source>
        <translation>Aus Ihren Dokumenten lernen</translation>
    </message>
    <message>
        <source>Add folders or files of plain text, Markdown, HTML, PDF or JSON Lines, or drop them here.
Axiomat finds key phrases and relations in them. They stay on this computer, unchanged.</source>
        <translation>Fügen Sie Ordner oder Dateien mit reinem Text, Markdown, HTML, PDF oder JSON Lines hinzu, oder ziehen Sie sie hierher.
Axiomat findet darin Schlüsselphrasen und Relationen. Sie bleiben unverändert auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Reading the documents…</source>
        <translation>Dokumente werden gelesen…</translation>
    </message>
    <message>
        <source>Only new and changed files are read.</source>
        <translation>Nur neue und geänderte Dateien werden gelesen.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Reading the documents</source>
        <translation>Dokumente werden gelesen</translation>
    </message>
    <message>
        <source>It is no longer there.</source>
        <translation>Nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The documents could not be read</source>
        <translation>Die Dokumente konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No documents were found</source>
        <translation>Keine Dokumente gefunden</translation>
    </message>
    <message>
        <source>Axiomat looks for files of these kinds: %1</source>
        <translation>Axiomat sucht Dateien dieser Arten: %1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln Dokument</numerusform>
            <numerusform>%Ln Dokumente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln Satz</numerusform>
            <numerusform>%Ln Sätze</numerusform>
        </translation>
    </message>
    <message>
        <source>No documents yet</source>
        <translation>Noch keine Dokumente</translation>
    </message>
    <message>
        <source>Double-click a document to see the text that was read.</source>
        <translation>Ein Doppelklick auf ein Dokument zeigt den gelesenen Text.</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Übersprungen (%L1)</translation>
    </message>
    <message>
        <source>Once you have repaired a file, choose Refresh.</source>
        <translation>Wählen Sie „Aktualisieren“, wenn Sie eine Datei repariert haben.</translation>
    </message>
    <message>
        <source>Every document could be read.</source>
        <translation>Alle Dokumente waren lesbar.</translation>
    </message>
    <message>
        <source>Finding the classes in the documents</source>
        <translation>Die Klassen werden in den Dokumenten gesucht</translation>
    </message>
    <message>
        <source>Classes not found (%L1)</source>
        <translation>Nicht gefunden (%L1)</translation>
    </message>
    <message>
        <source>Every class occurs in the documents.</source>
        <translation>Jede Klasse kommt in den Dokumenten vor.</translation>
    </message>
    <message>
        <source>No document uses a label or synonym of these classes, so nothing can be learned about them from the text. Click a class to see it.</source>
        <translation>Kein Dokument verwendet ein Label oder Synonym dieser Klassen, daher lässt sich aus dem Text nichts über sie lernen. Ein Klick zeigt die Klasse.</translation>
    </message>
</context>
<context>
    <name>axiomat::CountTile</name>
    <message>
        <source>Show the queue</source>
        <translation>Warteschlange zeigen</translation>
    </message>
    <message>
        <source>List these decisions</source>
        <translation>Diese Entscheidungen auflisten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>axiomat::Counterparts</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Opening it was stopped.</source>
        <translation>Das Öffnen wurde angehalten.</translation>
    </message>
</context>
<context>
    <name>axiomat::CurveChart</name>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
</context>
<context>
    <name>axiomat::DashboardPage</name>
    <message>
        <source>Dashboard</source>
        <translation>Dashboard</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>The decisions could not be read</source>
        <translation>Die Entscheidungen konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Nothing to chart yet</source>
        <translation>Noch nichts darzustellen</translation>
    </message>
    <message>
        <source>Once a learner has made proposals, this page shows how far the review has come,
and which learners and confidences you tend to accept.</source>
        <translation>Sobald ein Lernverfahren Vorschläge gemacht hat, zeigt diese Seite, wie weit die Begutachtung ist
und bei welchen Verfahren und Konfidenzen Sie meist annehmen.</translation>
    </message>
    <message>
        <source>Learn…</source>
        <translation>Lernen…</translation>
    </message>
</context>
<context>
    <name>axiomat::DecisionsModel</name>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Axiom</source>
        <translation>Axiom</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
</context>
<context>
    <name>axiomat::DecisionsPage</name>
    <message>
        <source>by %1 on %2</source>
        <translation>von %1 am %2</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>%1, with %2 confidence</source>
        <translation>%1, mit %2 Konfidenz</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>An imported ontology. Open that to reopen the decision.</source>
        <translation>Eine importierte Ontologie. Öffnen Sie diese, um die Entscheidung zurückzunehmen.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Details of the decision</source>
        <translation>Einzelheiten der Entscheidung</translation>
    </message>
    <message>
        <source>Take back the selected decisions and return their proposals to the queue</source>
        <translation>Die gewählten Entscheidungen zurücknehmen und ihre Vorschläge wieder in die Warteschlange stellen</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>Noch keine Entscheidungen</translation>
    </message>
    <message>
        <source>What you accept, reject or mark as unsure is listed here, with who decided and why.</source>
        <translation>Was Sie annehmen, ablehnen oder als unsicher markieren, steht hier, mit Gutachter und Begründung.</translation>
    </message>
    <message>
        <source>Filter by verdict, class, reviewer, date or rationale</source>
        <translation>Nach Urteil, Klasse, Gutachter, Datum oder Begründung filtern</translation>
    </message>
    <message>
        <source>No decision matches the filter.</source>
        <translation>Keine Entscheidung passt zum Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) selected</source>
        <translation>
            <numerusform>%Ln Entscheidung gewählt</numerusform>
            <numerusform>%Ln Entscheidungen gewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reopen %Ln decision(s)</source>
        <translation>
            <numerusform>%Ln Entscheidung zurücknehmen</numerusform>
            <numerusform>%Ln Entscheidungen zurücknehmen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::DiskChangeBanner</name>
    <message>
        <source>Another program has changed this file. Reloading keeps your unsaved decisions.</source>
        <translation>Ein anderes Programm hat diese Datei geändert. Beim Neuladen bleiben Ihre ungespeicherten Entscheidungen erhalten.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>axiomat::Docks</name>
    <message>
        <source>Entities</source>
        <translation>Entitäten</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>axiomat::Document</name>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
</context>
<context>
    <name>axiomat::DocumentPairs</name>
    <message>
        <source>Rule “%1” on %2</source>
        <translation>Schiedsspruch „%1“ zu %2</translation>
    </message>
    <message>
        <source>Answer “%1” for %2</source>
        <translation>Antwort „%1“ für %2</translation>
    </message>
</context>
<context>
    <name>axiomat::EdgeEditor</name>
    <message>
        <source>Revised from “%1” as a kind of “%2”.</source>
        <translation>Geändert aus „%1“ als Art von „%2“.</translation>
    </message>
    <message>
        <source>Revised by a reviewer.</source>
        <translation>Von einem Gutachter geändert.</translation>
    </message>
    <message>
        <source>Reverse (D)</source>
        <translation>Umkehren (D)</translation>
    </message>
    <message>
        <source>Other Parent… (P)</source>
        <translation>Andere Oberklasse… (P)</translation>
    </message>
    <message>
        <source>Or:</source>
        <translation>Oder:</translation>
    </message>
    <message>
        <source>Rename… (N)</source>
        <translation>Name… (N)</translation>
    </message>
</context>
<context>
    <name>axiomat::EditCommands</name>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Add &amp;Sibling…</source>
        <translation>&amp;Geschwister hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Add Indi&amp;vidual…</source>
        <translation>&amp;Individuum hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Object Property…</source>
        <translation>&amp;Objekteigenschaft hinzufügen…</translation>
    </message>
    <message>
        <source>Add Data &amp;Property…</source>
        <translation>&amp;Dateneigenschaft hinzufügen…</translation>
    </message>
    <message>
        <source>Add Anno&amp;tation…</source>
        <translation>Anno&amp;tation hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>R&amp;ename…</source>
        <translation>Um&amp;benennen…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Change &amp;IRI…</source>
        <translation>IRI änd&amp;ern…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Move to Anot&amp;her Parent…</source>
        <translation>Unter andere Oberklasse &amp;verschieben…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Make Primitive Siblings Dis&amp;joint…</source>
        <translation>Primitive Geschwister dis&amp;junkt machen…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Depre&amp;cate…</source>
        <translation>Als veraltet kenn&amp;zeichnen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lös&amp;chen…</translation>
    </message>
    <message>
        <source>Ctrl+Del</source>
        <translation>Ctrl+Del</translation>
    </message>
    <message>
        <source>Add C&amp;lass…</source>
        <translation>K&amp;lasse hinzufügen…</translation>
    </message>
    <message>
        <source>Add Su&amp;bproperty…</source>
        <translation>&amp;Untereigenschaft hinzufügen…</translation>
    </message>
    <message>
        <source>Add Su&amp;bclass…</source>
        <translation>&amp;Unterklasse hinzufügen…</translation>
    </message>
    <message>
        <source>Remove Axiom</source>
        <translation>Axiom entfernen</translation>
    </message>
    <message>
        <source>Remove Import</source>
        <translation>Import entfernen</translation>
    </message>
    <message>
        <source>Remove Annotation</source>
        <translation>Annotation entfernen</translation>
    </message>
    <message numerus="yes">
        <source>That took back %n decision(s), which may be proposed again.</source>
        <translation>
            <numerusform>Das hat %n Entscheidung zurückgenommen; ihr Vorschlag kann wiederkommen.</numerusform>
            <numerusform>Das hat %n Entscheidungen zurückgenommen; ihre Vorschläge können wiederkommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The change of imports takes effect when the file is saved and read again.</source>
        <translation>Die Änderung der Importe wirkt, sobald die Datei gespeichert und neu gelesen wird.</translation>
    </message>
    <message>
        <source>Save and Reload</source>
        <translation>Speichern und neu laden</translation>
    </message>
    <message>
        <source>Add Annotation Propert&amp;y…</source>
        <translation>Annotationseigenscha&amp;ft hinzufügen…</translation>
    </message>
    <message>
        <source>Add A&amp;xiom…</source>
        <translation>A&amp;xiom hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;Axiom</source>
        <translation>&amp;Axiom</translation>
    </message>
</context>
<context>
    <name>axiomat::EditForm</name>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
</context>
<context>
    <name>axiomat::EntityPage</name>
    <message>
        <source>Add Annotation</source>
        <translation>Annotation hinzufügen</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>An ontology without IRI</source>
        <translation>Eine Ontologie ohne IRI</translation>
    </message>
    <message>
        <source>This class is unsatisfiable: it can have no members. The ? beside owl:Nothing explains why.</source>
        <translation>Diese Klasse ist unerfüllbar: Sie kann keine Mitglieder haben. Das ? neben owl:Nothing erklärt, warum.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>axiomat::EntityTabs</name>
    <message>
        <source>Views of the entity</source>
        <translation>Ansichten der Entität</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verwendung</translation>
    </message>
</context>
<context>
    <name>axiomat::EntityTree</name>
    <message>
        <source>Object properties</source>
        <translation>Objekteigenschaften</translation>
    </message>
    <message>
        <source>Data properties</source>
        <translation>Dateneigenschaften</translation>
    </message>
    <message>
        <source>Annotation properties</source>
        <translation>Annotationseigenschaften</translation>
    </message>
    <message>
        <source>Individuals by class</source>
        <translation>Individuen nach Klasse</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>No object properties yet.
The Edit menu adds one.</source>
        <translation>Noch keine Objekteigenschaften.
Das Menü „Bearbeiten“ fügt eine hinzu.</translation>
    </message>
    <message>
        <source>No data properties yet.
The Edit menu adds one.</source>
        <translation>Noch keine Dateneigenschaften.
Das Menü „Bearbeiten“ fügt eine hinzu.</translation>
    </message>
    <message>
        <source>No annotation properties are in use.</source>
        <translation>Es werden keine Annotationseigenschaften verwendet.</translation>
    </message>
    <message>
        <source>No individuals yet.
The Edit menu adds one.</source>
        <translation>Noch keine Individuen.
Das Menü „Bearbeiten“ fügt eines hinzu.</translation>
    </message>
    <message>
        <source>No classes yet.
Add one in the Edit menu, or pick key phrases on the Corpus tab.</source>
        <translation>Noch keine Klassen.
Fügen Sie im Menü „Bearbeiten“ eine hinzu, oder wählen Sie Schlüsselphrasen im Reiter „Korpus“.</translation>
    </message>
</context>
<context>
    <name>axiomat::EvaluatePage</name>
    <message>
        <source>Learner</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How good is the learner?</source>
        <translation>Wie gut ist das Lernverfahren?</translation>
    </message>
    <message>
        <source>Test it on the pairs that were annotated in this ontology, or on a table of labelled pairs.
Results stay here side by side, so you can switch evidence off and compare.</source>
        <translation>Testen Sie es an den in dieser Ontologie annotierten Paaren oder an einer Tabelle gelabelter Paare.
Die Ergebnisse bleiben hier nebeneinander stehen, sodass Sie Belege abschalten und vergleichen können.</translation>
    </message>
    <message>
        <source>Evaluate…</source>
        <translation>Evaluieren…</translation>
    </message>
    <message>
        <source>Gold Taxonomy…</source>
        <translation>Goldtaxonomie…</translation>
    </message>
    <message>
        <source>Measure the last run, or else the asserted hierarchy, against a table or an ontology</source>
        <translation>Den letzten Lauf, sonst die angegebene Hierarchie, an einer Tabelle oder Ontologie messen</translation>
    </message>
    <message>
        <source>Export Tables…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Choose Where to Put the Folder of Tables</source>
        <translation>Ort für den Ordner mit Tabellen wählen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Use Built-in</source>
        <translation>Eingebautes</translation>
    </message>
    <message>
        <source>Load Model…</source>
        <translation>Modell laden…</translation>
    </message>
    <message>
        <source>Load a Model</source>
        <translation>Modell laden</translation>
    </message>
    <message>
        <source>Train Model…</source>
        <translation>Trainieren…</translation>
    </message>
    <message>
        <source>This model is trained on a folder of examples.</source>
        <translation>Dieses Modell wird an einem Ordner mit Beispielen trainiert.</translation>
    </message>
    <message>
        <source>Choose the Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose the Folder of Examples</source>
        <translation>Ordner mit Beispielen wählen</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Evaluating on %1</source>
        <translation>Evaluierung an %1</translation>
    </message>
    <message>
        <source>The evaluation failed.</source>
        <translation>Die Evaluierung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Not everything could be used.</source>
        <translation>Nicht alles war verwendbar.</translation>
    </message>
    <message>
        <source>Training on %1</source>
        <translation>Training an %1</translation>
    </message>
    <message>
        <source>No model was saved.</source>
        <translation>Es wurde kein Modell gespeichert.</translation>
    </message>
    <message>
        <source>The model was saved as %1.</source>
        <translation>Das Modell wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Held-Out Figures</source>
        <translation>Kennzahlen auf Testdaten</translation>
    </message>
    <message>
        <source>Use for the Next Runs</source>
        <translation>Für die nächsten Läufe verwenden</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>The model could not be loaded.</source>
        <translation>Das Modell konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>Exporting the tables</source>
        <translation>Tabellen werden exportiert</translation>
    </message>
    <message>
        <source>The tables could not be exported.</source>
        <translation>Die Tabellen konnten nicht exportiert werden.</translation>
    </message>
    <message>
        <source>The tables are in %1.</source>
        <translation>Die Tabellen liegen in %1.</translation>
    </message>
    <message>
        <source>Runs use the built-in model</source>
        <translation>Läufe nutzen das eingebaute Modell</translation>
    </message>
    <message>
        <source>Runs use %1</source>
        <translation>Läufe nutzen %1</translation>
    </message>
</context>
<context>
    <name>axiomat::EvidenceView</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>How far this reason moves the confidence, in log-odds</source>
        <translation>Wie weit dieser Grund die Konfidenz verschiebt, in Log-Odds</translation>
    </message>
    <message>
        <source>against</source>
        <translation>dagegen</translation>
    </message>
    <message>
        <source>for</source>
        <translation>dafür</translation>
    </message>
</context>
<context>
    <name>axiomat::ExemplarPane</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Reading exemplars</source>
        <translation>Beispieltexte werden gelesen</translation>
    </message>
    <message>
        <source>Updating the scores</source>
        <translation>Bewertungen werden aktualisiert</translation>
    </message>
    <message>
        <source>Untick those about another sense, and the scores follow.</source>
        <translation>Wählen Sie Texte zu einer anderen Bedeutung ab, und die Bewertungen folgen.</translation>
    </message>
    <message>
        <source>Updating the scores…</source>
        <translation>Bewertungen werden aktualisiert…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Excluded: %L1.</source>
        <translation>Ausgeschlossen: %L1.</translation>
    </message>
    <message>
        <source>Save the run with them…</source>
        <translation>Den Lauf damit speichern…</translation>
    </message>
    <message>
        <source>Exemplars</source>
        <translation>Beispieltexte</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>Run files (*.json)</source>
        <translation>Laufdateien (*.json)</translation>
    </message>
    <message>
        <source>Saving the run</source>
        <translation>Lauf wird gespeichert</translation>
    </message>
</context>
<context>
    <name>axiomat::ExemplarView</name>
    <message>
        <source>Exemplars</source>
        <translation>Beispieltexte</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Here: %1 (%2)</source>
        <translation>Hier: %1 (%2)</translation>
    </message>
    <message>
        <source>Other: %1 (%2)</source>
        <translation>Dort: %1 (%2)</translation>
    </message>
    <message>
        <source>No text was found for</source>
        <translation>Kein Text gefunden für</translation>
    </message>
    <message>
        <source>Query:</source>
        <translation>Anfrage:</translation>
    </message>
    <message>
        <source>this class</source>
        <translation>diese Klasse</translation>
    </message>
    <message>
        <source>Clustering took it for another sense.</source>
        <translation>Das Clustering hielt ihn für eine andere Bedeutung.</translation>
    </message>
    <message>
        <source>Untick a text that is about something else.</source>
        <translation>Wählen Sie einen Text ab, der von etwas anderem handelt.</translation>
    </message>
    <message>
        <source>“%1” has no texts to compare.</source>
        <translation>„%1“ hat keine Texte zum Vergleichen.</translation>
    </message>
    <message>
        <source>Texts on “%1” read like:</source>
        <translation>Texte über „%1“ lesen sich wie:</translation>
    </message>
    <message>
        <source>Telling words:</source>
        <translation>Bezeichnende Wörter:</translation>
    </message>
</context>
<context>
    <name>axiomat::ExperimentForm</name>
    <message>
        <source>50% majority set of this ontology</source>
        <translation>50%-Mehrheitsmenge dieser Ontologie</translation>
    </message>
    <message>
        <source>100% majority set of this ontology</source>
        <translation>100%-Mehrheitsmenge dieser Ontologie</translation>
    </message>
    <message>
        <source>A table of pairs in this ontology</source>
        <translation>Eine Tabelle mit Paaren dieser Ontologie</translation>
    </message>
    <message>
        <source>A folder of other ontologies</source>
        <translation>Ein Ordner mit anderen Ontologien</translation>
    </message>
    <message>
        <source>Path of the labels</source>
        <translation>Pfad der Labels</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Train a Model for %1</source>
        <translation>Modell für %1 trainieren</translation>
    </message>
    <message>
        <source>Evaluate %1</source>
        <translation>%1 evaluieren</translation>
    </message>
    <message>
        <source>Learns from all the labelled pairs, and saves the model to a file.</source>
        <translation>Lernt aus allen gelabelten Paaren und speichert das Modell in einer Datei.</translation>
    </message>
    <message>
        <source>Each pair is rated by a model that was trained without it.</source>
        <translation>Jedes Paar wird von einem Modell bewertet, das ohne es trainiert wurde.</translation>
    </message>
    <message>
        <source>Train and Save…</source>
        <translation>Trainieren und speichern…</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluieren</translation>
    </message>
    <message>
        <source>Tables (*.tsv *.csv *.txt);;All files (*)</source>
        <translation>Tabellen (*.tsv *.csv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The annotated pairs on which all votes agree.</source>
        <translation>Die annotierten Paare, bei denen alle Stimmen übereinstimmen.</translation>
    </message>
    <message>
        <source>With the columns %1 and label (+ or -).</source>
        <translation>Mit den Spalten %1 und label (+ oder -).</translation>
    </message>
    <message>
        <source>One folder an ontology, each with ontology.ttl and pairs-closed.tsv.</source>
        <translation>Ein Ordner je Ontologie, jeweils mit ontology.ttl und pairs-closed.tsv.</translation>
    </message>
    <message>
        <source>Choose a table that exists.</source>
        <translation>Wählen Sie eine vorhandene Tabelle.</translation>
    </message>
    <message>
        <source>Choose a folder that exists.</source>
        <translation>Wählen Sie einen vorhandenen Ordner.</translation>
    </message>
    <message>
        <source>The annotated pairs on which at least half of the votes agree, without a tie.</source>
        <translation>Die annotierten Paare, bei denen mindestens die Hälfte der Stimmen übereinstimmt, ohne Gleichstand.</translation>
    </message>
</context>
<context>
    <name>axiomat::ExplanationDialog</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
</context>
<context>
    <name>axiomat::ExplanationView</name>
    <message>
        <source>Neither reasoner finds axioms that lead to this.</source>
        <translation>Keiner der Reasoner findet Axiome, die hierzu führen.</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Folgerungen</translation>
    </message>
    <message>
        <source>Looking for the axioms that lead to this…</source>
        <translation>Die Axiome, die hierzu führen, werden gesucht…</translation>
    </message>
    <message>
        <source>There is no explanation. %1</source>
        <translation>Es gibt keine Erklärung. %1</translation>
    </message>
    <message>
        <source>Retract an axiom</source>
        <translation>Axiom zurückziehen</translation>
    </message>
</context>
<context>
    <name>axiomat::FaultsBanner</name>
    <message numerus="yes">
        <source>Konclude found %Ln fault(s) that came with your recent changes.</source>
        <translation>
            <numerusform>Konclude fand %Ln Fehler, der mit Ihren letzten Änderungen kam.</numerusform>
            <numerusform>Konclude fand %Ln Fehler, die mit Ihren letzten Änderungen kamen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Konclude found %Ln fault(s), and could not check the state before your changes.</source>
        <translation>
            <numerusform>Konclude fand %Ln Fehler und konnte den Stand vor Ihren Änderungen nicht prüfen.</numerusform>
            <numerusform>Konclude fand %Ln Fehler und konnte den Stand vor Ihren Änderungen nicht prüfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
</context>
<context>
    <name>axiomat::FileFlow</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Decisions made since the last save are lost if you discard them.</source>
        <translation>Wenn Sie sie verwerfen, gehen die Entscheidungen seit dem letzten Speichern verloren.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>%1 could not be created.</source>
        <translation>%1 konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>This copy of the example is yours to change. Browse its classes, or press Ctrl+L and Enter to learn what it lacks.</source>
        <translation>Diese Kopie des Beispiels dürfen Sie ändern. Sehen Sie sich die Klassen an, oder drücken Sie Strg+L und Enter, um zu lernen, was fehlt.</translation>
    </message>
    <message>
        <source>The example could not be copied.</source>
        <translation>Das Beispiel konnte nicht kopiert werden.</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message numerus="yes">
        <source>%1 was opened with %n warning(s).</source>
        <translation>
            <numerusform>%1 wurde mit %n Warnung geöffnet.</numerusform>
            <numerusform>%1 wurde mit %n Warnungen geöffnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>An OBO file cannot hold decisions. They will be saved in %1 beside it, which opens with it.</source>
        <translation>Eine OBO-Datei kann keine Entscheidungen aufnehmen. Sie werden daneben in %1 gespeichert, das mit ihr geöffnet wird.</translation>
    </message>
    <message>
        <source>Your unsaved work would not survive a crash. Save often.</source>
        <translation>Ihre ungespeicherte Arbeit würde einen Absturz nicht überstehen. Speichern Sie oft.</translation>
    </message>
    <message>
        <source>The ontology was not saved. Your changes are still here.</source>
        <translation>Die Ontologie wurde nicht gespeichert. Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
</context>
<context>
    <name>axiomat::GoldPane</name>
    <message>
        <source>First class</source>
        <translation>Erste Klasse</translation>
    </message>
    <message>
        <source>Second class</source>
        <translation>Zweite Klasse</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Majority sets</source>
        <translation>Mehrheitsmengen</translation>
    </message>
    <message>
        <source>Gold set</source>
        <translation>Goldstandard</translation>
    </message>
    <message>
        <source>No gold set yet</source>
        <translation>Noch kein Goldstandard</translation>
    </message>
    <message>
        <source>A gold set holds the pairs that most annotators, or all of them, agree on.
Answer some pairs, or merge returned packets under Votes.</source>
        <translation>Ein Goldstandard enthält die Paare, über die sich die meisten oder alle Annotatoren einig sind.
Beantworten Sie einige Paare, oder führen Sie unter „Stimmen“ zurückgesandte Pakete zusammen.</translation>
    </message>
    <message>
        <source>Fewest votes a pair:</source>
        <translation>Mindeststimmen je Paar:</translation>
    </message>
    <message>
        <source>Export Counts…</source>
        <translation>Zahlen exportieren…</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>50%: the majority agrees</source>
        <translation>50%: Mehrheit einig</translation>
    </message>
    <message>
        <source>100%: all agree</source>
        <translation>100%: alle einig</translation>
    </message>
    <message>
        <source>Export Set…</source>
        <translation>Menge exportieren…</translation>
    </message>
    <message>
        <source>Apply to the Ontology</source>
        <translation>In Ontologie eintragen</translation>
    </message>
    <message>
        <source>A ruling overrides the votes. Relatedness names no property, so it gives no axiom to apply.</source>
        <translation>Ein Schiedsspruch geht den Stimmen vor. Verwandtschaft nennt keine Eigenschaft und ergibt daher kein Axiom.</translation>
    </message>
    <message>
        <source>A ruling overrides the votes. Nothing is asserted until you apply the set; one Undo takes that back.</source>
        <translation>Ein Schiedsspruch geht den Stimmen vor. Nichts gilt, bis Sie die Menge eintragen; einmal „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Checking the gold set</source>
        <translation>Goldstandard wird geprüft</translation>
    </message>
    <message>
        <source>The gold set was not applied.</source>
        <translation>Der Goldstandard wurde nicht eingetragen.</translation>
    </message>
    <message>
        <source>Apply the gold set</source>
        <translation>Goldstandard eintragen</translation>
    </message>
    <message>
        <source>Axioms asserted: %L1. Already entailed: %L2. Left out for a conflict: %L3.</source>
        <translation>Eingetragene Axiome: %L1. Folgen bereits: %L2. Wegen Konflikts ausgelassen: %L3.</translation>
    </message>
    <message>
        <source>Evaluate on It…</source>
        <translation>Daran evaluieren…</translation>
    </message>
</context>
<context>
    <name>axiomat::GraphBar</name>
    <message>
        <source>&amp;Proposals</source>
        <translation>&amp;Vorschläge</translation>
    </message>
    <message>
        <source>&amp;Disjointness</source>
        <translation>&amp;Disjunktheit</translation>
    </message>
    <message>
        <source>&amp;Relations</source>
        <translation>&amp;Relationen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hierarchie</translation>
    </message>
    <message>
        <source>“Learned” shows only the classes that proposals are about, and those above them.</source>
        <translation>„Gelernt“ zeigt nur die Klassen, um die es in Vorschlägen geht, und die darüber.</translation>
    </message>
    <message>
        <source>Asserted</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Abgeleitet</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation>Im Graphen suchen</translation>
    </message>
    <message>
        <source>Find (/)</source>
        <translation>Suchen (/)</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Escape back to the graph.</source>
        <translation>Enter springt zum nächsten Treffer, Esc zurück zum Graphen.</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>Mindestkonfidenz</translation>
    </message>
    <message>
        <source>Hides the proposals of less confidence. [ and ] change it.</source>
        <translation>Verbirgt die Vorschläge mit geringerer Konfidenz. [ und ] ändern die Schwelle.</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
</context>
<context>
    <name>axiomat::GraphCanvas</name>
    <message>
        <source>Graph of the classes</source>
        <translation>Graph der Klassen</translation>
    </message>
</context>
<context>
    <name>axiomat::GraphFeed</name>
    <message>
        <source>The layout was cancelled.</source>
        <translation>Das Anordnen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is no inferred hierarchy. The Coherence tab says why.</source>
        <translation>Es gibt keine abgeleitete Hierarchie. Der Reiter „Kohärenz“ sagt, warum.</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Der Graph wird angeordnet</translation>
    </message>
</context>
<context>
    <name>axiomat::GraphPage</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>Der Graph wird angeordnet…</translation>
    </message>
    <message>
        <source>Expand or Collapse</source>
        <translation>Auf- oder zuklappen</translation>
    </message>
    <message>
        <source>Show Only This Branch</source>
        <translation>Nur diesen Zweig zeigen</translation>
    </message>
    <message>
        <source>Show the Branch Above</source>
        <translation>Den Zweig darüber zeigen</translation>
    </message>
    <message>
        <source>Show the Overview</source>
        <translation>Übersicht zeigen</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>Alles aufklappen</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Alles zuklappen</translation>
    </message>
    <message>
        <source>Open the Class</source>
        <translation>Klasse öffnen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Next Edge of the Class</source>
        <translation>Nächste Kante der Klasse</translation>
    </message>
    <message>
        <source>Next Proposal</source>
        <translation>Nächster Vorschlag</translation>
    </message>
    <message>
        <source>Select All Shown Proposals</source>
        <translation>Alle gezeigten Vorschläge wählen</translation>
    </message>
    <message>
        <source>Raise the Threshold</source>
        <translation>Schwelle anheben</translation>
    </message>
    <message>
        <source>Lower the Threshold</source>
        <translation>Schwelle senken</translation>
    </message>
    <message>
        <source>Tidy Up at This Threshold</source>
        <translation>Bei dieser Schwelle aufräumen</translation>
    </message>
    <message>
        <source>Nothing to draw yet</source>
        <translation>Noch nichts zu zeichnen</translation>
    </message>
    <message>
        <source>Learn a taxonomy, and its proposals appear here.</source>
        <translation>Lernen Sie eine Taxonomie, dann erscheinen hier ihre Vorschläge.</translation>
    </message>
    <message>
        <source>No graph</source>
        <translation>Kein Graph</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Proposals: %L1 of %L2.</source>
        <translation>Vorschläge: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Matches: %L1.</source>
        <translation>Treffer: %L1.</translation>
    </message>
    <message>
        <source>Double-click expands; Ctrl+wheel zooms.</source>
        <translation>Doppelklick klappt auf; Strg+Rad zoomt.</translation>
    </message>
    <message>
        <source>Home shows the overview.</source>
        <translation>Pos1 zeigt die Übersicht.</translation>
    </message>
</context>
<context>
    <name>axiomat::Handover</name>
    <message>
        <source>Tab-separated values</source>
        <translation>Tabulatorgetrennte Werte</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Kommagetrennte Werte</translation>
    </message>
    <message>
        <source>Export the Accepted Axioms as an OWL Module</source>
        <translation>Angenommene Axiome als OWL-Modul exportieren</translation>
    </message>
    <message>
        <source>Export the Accepted Axioms as a ROBOT Template</source>
        <translation>Angenommene Axiome als ROBOT-Template exportieren</translation>
    </message>
    <message>
        <source>There is nothing to report yet. Decide some proposals in the Review tab.</source>
        <translation>Es gibt noch nichts zu berichten. Entscheiden Sie im Reiter „Begutachten“ einige Vorschläge.</translation>
    </message>
    <message>
        <source>Export a Review Report</source>
        <translation>Bericht der Begutachtung exportieren</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>No proposal is open. Run a learner from the Learn menu.</source>
        <translation>Kein Vorschlag ist offen. Starten Sie im Menü „Lernen“ ein Verfahren.</translation>
    </message>
    <message>
        <source>Export the Queue as a Spreadsheet</source>
        <translation>Warteschlange als Tabelle exportieren</translation>
    </message>
    <message>
        <source>Import Verdicts</source>
        <translation>Urteile importieren</translation>
    </message>
    <message>
        <source>Records the verdicts in a table that was exported from the queue, as one step that you can undo. Accepts that would cause a conflict stay open.</source>
        <translation>Hält die Urteile aus einer exportierten Tabelle der Warteschlange fest, in einem Schritt, den Sie rückgängig machen können. Annahmen, die einen Konflikt verursachen würden, bleiben offen.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>With the columns id and verdict</source>
        <translation>Mit den Spalten id und verdict</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Filled in by</source>
        <translation>Ausgefüllt von</translation>
    </message>
    <message>
        <source>A name or ORCID</source>
        <translation>Ein Name oder eine ORCID</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>Westeuropäisch (Windows)</translation>
    </message>
    <message>
        <source>Central European (Windows)</source>
        <translation>Mitteleuropäisch (Windows)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Westeuropäisch (Mac)</translation>
    </message>
    <message>
        <source>Choose the table.</source>
        <translation>Wählen Sie die Tabelle.</translation>
    </message>
    <message>
        <source>Say who filled in the table.</source>
        <translation>Geben Sie an, wer die Tabelle ausgefüllt hat.</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln verdict(s)</source>
        <translation>
            <numerusform>%Ln Urteil importieren</numerusform>
            <numerusform>%Ln Urteile importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>No axiom has been accepted yet. Accept some proposals in the Review tab.</source>
        <translation>Noch wurde kein Axiom angenommen. Nehmen Sie im Reiter „Begutachten“ einige Vorschläge an.</translation>
    </message>
</context>
<context>
    <name>axiomat::HierarchySwitch</name>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>inconsistent</source>
        <translation>inkonsistent</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>by Konclude</source>
        <translation>von Konclude</translation>
    </message>
    <message>
        <source>Asserted</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Abgeleitet</translation>
    </message>
</context>
<context>
    <name>axiomat::ImpactView</name>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Accept the Rest</source>
        <translation>Rest annehmen</translation>
    </message>
    <message>
        <source>Accept Anyway</source>
        <translation>Trotzdem annehmen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Consequences in detail</source>
        <translation>Folgen im Einzelnen</translation>
    </message>
    <message>
        <source>Checked in part</source>
        <translation>Teilweise geprüft</translation>
    </message>
    <message>
        <source>Checking the consequences…</source>
        <translation>Folgen werden geprüft…</translation>
    </message>
    <message>
        <source>Will be accepted if nothing breaks. Other verdicts are ignored until then.</source>
        <translation>Wird angenommen, wenn kein Konflikt entsteht. Bis dahin werden andere Urteile ignoriert.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>The check was cancelled. Accept starts it again.</source>
        <translation>Die Prüfung wurde abgebrochen. „Annehmen“ startet sie erneut.</translation>
    </message>
</context>
<context>
    <name>axiomat::ImportsBanner</name>
    <message numerus="yes">
        <source>%Ln import(s) could not be read, so classes and axioms may be lacking.</source>
        <translation>
            <numerusform>%Ln Import konnte nicht gelesen werden, daher können Klassen und Axiome fehlen.</numerusform>
            <numerusform>%Ln Importe konnten nicht gelesen werden, daher können Klassen und Axiome fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln import(s) could not be added.</source>
        <translation>
            <numerusform>%Ln Import konnte nicht hinzugefügt werden.</numerusform>
            <numerusform>%Ln Importe konnten nicht hinzugefügt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load the Others</source>
        <translation>Die übrigen laden</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Herunterladen…</translation>
    </message>
    <message>
        <source>Checking the import</source>
        <translation>Import wird geprüft</translation>
    </message>
    <message numerus="yes">
        <source>Downloading %Ln import(s)</source>
        <translation>
            <numerusform>%Ln Import wird heruntergeladen</numerusform>
            <numerusform>%Ln Importe werden heruntergeladen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>axiomat::Jobs</name>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>axiomat::JobsPanel</name>
    <message>
        <source>Jobs</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
</context>
<context>
    <name>axiomat::KeyButton</name>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
</context>
<context>
    <name>axiomat::KeyPhrasePane</name>
    <message>
        <source>Key phrases</source>
        <translation>Schlüsselphrasen</translation>
    </message>
    <message>
        <source>Add as Classes</source>
        <translation>Als Klassen anlegen</translation>
    </message>
    <message>
        <source>Learn Their Places…</source>
        <translation>Einordnen lassen…</translation>
    </message>
    <message>
        <source>The search for key phrases was stopped</source>
        <translation>Die Suche nach Schlüsselphrasen wurde angehalten</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Filter the phrases</source>
        <translation>Phrasen filtern</translation>
    </message>
    <message>
        <source>A passage with the phrase</source>
        <translation>Eine Textstelle mit der Phrase</translation>
    </message>
    <message>
        <source>Make a class of each selected phrase, named in the singular (Enter)</source>
        <translation>Aus jeder gewählten Phrase eine Klasse machen, benannt im Singular (Enter)</translation>
    </message>
    <message>
        <source>Let the taxonomy learner propose a parent for each selected phrase</source>
        <translation>Das Taxonomie-Verfahren für jede gewählte Phrase eine Oberklasse vorschlagen lassen</translation>
    </message>
    <message>
        <source>&amp;Parent class:</source>
        <translation>&amp;Oberklasse:</translation>
    </message>
    <message>
        <source>No documents yet</source>
        <translation>Noch keine Dokumente</translation>
    </message>
    <message>
        <source>Add documents, then pick classes from their key phrases.</source>
        <translation>Fügen Sie Dokumente hinzu, und wählen Sie Klassen aus deren Schlüsselphrasen.</translation>
    </message>
    <message>
        <source>Finding key phrases…</source>
        <translation>Schlüsselphrasen werden gesucht…</translation>
    </message>
    <message>
        <source>Finding key phrases</source>
        <translation>Schlüsselphrasen werden gesucht</translation>
    </message>
    <message>
        <source>No key phrases</source>
        <translation>Keine Schlüsselphrasen</translation>
    </message>
    <message>
        <source>The documents have no English noun phrase.</source>
        <translation>Die Dokumente enthalten keine englische Nominalphrase.</translation>
    </message>
    <message>
        <source>No phrase matches the filter.</source>
        <translation>Keine Phrase passt zum Filter.</translation>
    </message>
    <message>
        <source>Select the phrases that should be classes.</source>
        <translation>Wählen Sie die Phrasen, die Klassen werden sollen.</translation>
    </message>
    <message>
        <source>All of these are classes already.</source>
        <translation>Sie alle sind schon Klassen.</translation>
    </message>
    <message numerus="yes">
        <source>Adds %Ln class(es):</source>
        <translation>
            <numerusform>Fügt %Ln Klasse hinzu:</numerusform>
            <numerusform>Fügt %Ln Klassen hinzu:</numerusform>
        </translation>
    </message>
    <message>
        <source>A class already:</source>
        <translation>Schon eine Klasse:</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln class(es)</source>
        <translation>
            <numerusform>%Ln Klasse hinzufügen</numerusform>
            <numerusform>%Ln Klassen hinzufügen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::LearnerChooser</name>
    <message>
        <source>Show the proposals of</source>
        <translation>Vorschläge zeigen von</translation>
    </message>
    <message>
        <source>All learners (%L1)</source>
        <translation>Alle Lernverfahren (%L1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>axiomat::LearnerList</name>
    <message>
        <source>Will run on the ontology alone.</source>
        <translation>Läuft allein auf der Ontologie.</translation>
    </message>
    <message>
        <source>Will run with: %1.</source>
        <translation>Läuft mit: %1.</translation>
    </message>
    <message>
        <source>Will not run.</source>
        <translation>Läuft nicht.</translation>
    </message>
</context>
<context>
    <name>axiomat::LineageTree</name>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
</context>
<context>
    <name>axiomat::LinkDesk</name>
    <message>
        <source>An axiom says so.</source>
        <translation>Ein Axiom sagt das.</translation>
    </message>
    <message>
        <source>This follows from other axioms.</source>
        <translation>Dies folgt aus anderen Axiomen.</translation>
    </message>
    <message>
        <source>This proposal is decided, or below the threshold.</source>
        <translation>Dieser Vorschlag ist entschieden oder liegt unter der Schwelle.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Other Parent…</source>
        <translation>Andere Oberklasse…</translation>
    </message>
    <message>
        <source>Exchange child and parent, before you decide.</source>
        <translation>Unter- und Oberklasse vertauschen, bevor Sie entscheiden.</translation>
    </message>
    <message>
        <source>Proposed edges in the graph: %L1</source>
        <translation>Vorgeschlagene Kanten im Graphen: %L1</translation>
    </message>
    <message>
        <source>One verdict decides them all, and one Undo takes it back. What is collapsed, folded or below the threshold stays open.</source>
        <translation>Ein Urteil entscheidet alle, und einmal „Rückgängig“ nimmt es zurück. Was zugeklappt, eingefaltet oder unter der Schwelle ist, bleibt offen.</translation>
    </message>
    <message>
        <source>Verdict on all shown edges: %L1</source>
        <translation>Urteil über alle gezeigten Kanten: %L1</translation>
    </message>
    <message>
        <source>Verdict on this edge</source>
        <translation>Urteil über diese Kante</translation>
    </message>
    <message>
        <source>Nothing to decide here</source>
        <translation>Hier ist nichts zu entscheiden</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>Konfidenz</translation>
    </message>
</context>
<context>
    <name>axiomat::Listing</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>axiomat::MainWindow</name>
    <message>
        <source>%1[*] – Axiomat</source>
        <translation>%1[*] – Axiomat</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>axiomat::ManchesterEdit</name>
    <message>
        <source>Manchester syntax. Tab or Ctrl+Space completes a name, and Enter leaves the field.</source>
        <translation>Manchester-Syntax. Tab oder Strg+Leertaste vervollständigt einen Namen, Enter verlässt das Feld.</translation>
    </message>
</context>
<context>
    <name>axiomat::MappingEditor</name>
    <message>
        <source>Same (1)</source>
        <translation>Gleich (1)</translation>
    </message>
    <message>
        <source>Both mean the same</source>
        <translation>Beide bedeuten dasselbe</translation>
    </message>
    <message>
        <source>Narrower (2)</source>
        <translation>Enger (2)</translation>
    </message>
    <message>
        <source>This ontology’s is a kind of the other</source>
        <translation>Die Entität dieser Ontologie ist eine Art der anderen</translation>
    </message>
    <message>
        <source>Broader (3)</source>
        <translation>Weiter (3)</translation>
    </message>
    <message>
        <source>The other is a kind of this ontology’s</source>
        <translation>Die andere Entität ist eine Art von der dieser Ontologie</translation>
    </message>
    <message>
        <source>Close (4)</source>
        <translation>Nah (4)</translation>
    </message>
    <message>
        <source>They can stand for each other in some uses</source>
        <translation>Sie können einander in manchen Fällen vertreten</translation>
    </message>
    <message>
        <source>Whether accepted mappings become SKOS annotations, which have no logical effect, or OWL axioms. A close match is always SKOS. The choice is remembered.</source>
        <translation>Ob angenommene Zuordnungen zu SKOS-Annotationen ohne logische Wirkung oder zu OWL-Axiomen werden. Eine nahe Zuordnung ist immer SKOS. Die Wahl wird gemerkt.</translation>
    </message>
    <message>
        <source>Nearest… (N)</source>
        <translation>Nächste… (N)</translation>
    </message>
    <message>
        <source>What is nearest in the other ontology?</source>
        <translation>Was liegt in der anderen Ontologie am nächsten?</translation>
    </message>
    <message>
        <source>As SKOS (F)</source>
        <translation>Als SKOS (F)</translation>
    </message>
    <message>
        <source>As OWL (F)</source>
        <translation>Als OWL (F)</translation>
    </message>
</context>
<context>
    <name>axiomat::MappingPair</name>
    <message>
        <source>also %1</source>
        <translation>auch %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Locate the Other Ontology…</source>
        <translation>Andere Ontologie suchen…</translation>
    </message>
    <message>
        <source>Hierarchy of this ontology</source>
        <translation>Hierarchie dieser Ontologie</translation>
    </message>
    <message>
        <source>Hierarchy of the other ontology</source>
        <translation>Hierarchie der anderen Ontologie</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>Nicht in %1</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>It is not known which file has it.</source>
        <translation>Es ist nicht bekannt, welche Datei sie enthält.</translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <translation>%1 konnte nicht geöffnet werden. %2</translation>
    </message>
</context>
<context>
    <name>axiomat::MatrixGrid</name>
    <message>
        <source>Pairs of siblings</source>
        <translation>Geschwisterpaare</translation>
    </message>
</context>
<context>
    <name>axiomat::MatrixLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>%L1 %2, confidence in %</source>
        <translation>%L1 %2, Konfidenz in %</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 %2</translation>
    </message>
</context>
<context>
    <name>axiomat::MatrixPage</name>
    <message>
        <source>Sibling matrix</source>
        <translation>Geschwistermatrix</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Open the matrix again to rate its pairs.</source>
        <translation>Öffnen Sie die Matrix erneut, um ihre Paare zu bewerten.</translation>
    </message>
    <message>
        <source>Mark the open pairs with at least this confidence. + and − change it.</source>
        <translation>Die offenen Paare mit mindestens dieser Konfidenz markieren. + und − ändern sie.</translation>
    </message>
    <message>
        <source>Mark ≥ %1 (H)</source>
        <translation>≥ %1 markieren (H)</translation>
    </message>
    <message>
        <source>Least confidence to mark</source>
        <translation>Mindestkonfidenz zum Markieren</translation>
    </message>
    <message>
        <source>Space marks a pair, L its line, C its column, Ctrl+A all. Or drag, or click a name.</source>
        <translation>Leertaste markiert ein Paar, L die Zeile, C die Spalte, Strg+A alle. Oder per Maus.</translation>
    </message>
    <message>
        <source>No matrix</source>
        <translation>Keine Matrix</translation>
    </message>
    <message>
        <source>Rating the children of “%1”</source>
        <translation>Die Unterklassen von „%1“ werden bewertet</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>No pairs</source>
        <translation>Keine Paare</translation>
    </message>
    <message>
        <source>“%1” has fewer than two children. Select another class, and press Ctrl+M.</source>
        <translation>„%1“ hat weniger als zwei Unterklassen. Wählen Sie eine andere Klasse, und drücken Sie Strg+M.</translation>
    </message>
    <message>
        <source>The %L1 children of “%2”</source>
        <translation>Die %L1 Unterklassen von „%2“</translation>
    </message>
    <message>
        <source>This pair needs no verdict</source>
        <translation>Dieses Paar braucht kein Urteil</translation>
    </message>
    <message>
        <source>Verdict on this pair</source>
        <translation>Urteil über dieses Paar</translation>
    </message>
    <message>
        <source>Verdict on the marked pairs: %L1</source>
        <translation>Urteil über die markierten Paare: %L1</translation>
    </message>
</context>
<context>
    <name>axiomat::MeasuresPane</name>
    <message>
        <source>Measure to list and sort by</source>
        <translation>Maß zum Anzeigen und Sortieren</translation>
    </message>
    <message>
        <source>Chart of the first proposals in the queue. Click a point or drag a box to select.</source>
        <translation>Diagramm der ersten Vorschläge der Warteschlange. Zum Wählen einen Punkt anklicken oder einen Rahmen ziehen.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Confidence, %</source>
        <translation>Konfidenz, %</translation>
    </message>
</context>
<context>
    <name>axiomat::MemberPane</name>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Grenzfälle</translation>
    </message>
    <message>
        <source>Delete drops the selected members, or takes them back.</source>
        <translation>Entf streicht die gewählten Mitglieder oder holt sie zurück.</translation>
    </message>
    <message>
        <source>The individuals that fail just one condition of the definition.</source>
        <translation>Die Individuen, die genau eine Bedingung der Definition verfehlen.</translation>
    </message>
    <message>
        <source>Members %1 (L)</source>
        <translation>Mitglieder %1 (L)</translation>
    </message>
    <message>
        <source>Near misses %1 (I)</source>
        <translation>Grenzfälle %1 (I)</translation>
    </message>
</context>
<context>
    <name>axiomat::Menus</name>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Ontology…</source>
        <translation>&amp;Neue Ontologie…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Reviewer &amp;Name…</source>
        <translation>&amp;Name des Gutachters…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Entity</source>
        <translation>&amp;Entität</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Begutachten</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Decisions</source>
        <translation>En&amp;tscheidungen</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Das&amp;hboard</source>
        <translation>Das&amp;hboard</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>&amp;Coherence</source>
        <translation>&amp;Kohärenz</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Cor&amp;pus</source>
        <translation>Kor&amp;pus</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>E&amp;valuate</source>
        <translation>E&amp;valuieren</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <translation>A&amp;nnotieren</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>&amp;Siblings</source>
        <translation>Ge&amp;schwister</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Usage of the Selected Entity</source>
        <translation>Verwend&amp;ung der gewählten Entität</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Sibling &amp;Matrix of the Selected Class</source>
        <translation>Geschwister&amp;matrix der gewählten Klasse</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>Baumans&amp;icht</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>Vor&amp;wärts</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>&amp;Lernen…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Co&amp;py as Command</source>
        <translation>Als Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>Clear the &amp;Queue…</source>
        <translation>&amp;Warteschlange leeren…</translation>
    </message>
    <message>
        <source>Remote &amp;Sources…</source>
        <translation>Externe &amp;Quellen…</translation>
    </message>
    <message>
        <source>&amp;Open Run File…</source>
        <translation>Lauf&amp;datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Import Mappings…</source>
        <translation>Zuordnungen &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Mappings…</source>
        <translation>Zuordnungen &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Compare Mappings with a Reference…</source>
        <translation>Zuordnungen mit Referenz &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Annotate a &amp;Pair</source>
        <translation>Ein &amp;Paar annotieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Draw a &amp;Sample…</source>
        <translation>&amp;Stichprobe ziehen…</translation>
    </message>
    <message>
        <source>Make Pac&amp;kets…</source>
        <translation>Pa&amp;kete erstellen…</translation>
    </message>
    <message>
        <source>&amp;Merge Returns…</source>
        <translation>&amp;Rückläufe zusammenführen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Votes and Agreement</source>
        <translation>S&amp;timmen und Übereinstimmung</translation>
    </message>
    <message>
        <source>&amp;Disagreements</source>
        <translation>Streit&amp;fälle</translation>
    </message>
    <message>
        <source>&amp;Gold Sets</source>
        <translation>&amp;Goldstandards</translation>
    </message>
    <message>
        <source>&amp;Reasoner</source>
        <translation>&amp;Reasoner</translation>
    </message>
    <message>
        <source>Check with &amp;Konclude</source>
        <translation>Mit &amp;Konclude prüfen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>About Axiomat</source>
        <translation>Über Axiomat</translation>
    </message>
    <message>
        <source>A workbench that learns the axioms an ontology is missing, for you to review.</source>
        <translation>Eine Werkbank, die fehlende Axiome einer Ontologie lernt und Ihnen zur Begutachtung vorlegt.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>A language model made the German translation.</source>
        <translation>Die deutsche Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Axiomat</source>
        <translation>Über &amp;Axiomat</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Accepted Axioms as an OWL &amp;Module…</source>
        <translation>Angenommene Axiome als OWL-&amp;Modul…</translation>
    </message>
    <message>
        <source>Accepted Axioms as a ROBOT &amp;Template…</source>
        <translation>Angenommene Axiome als ROBOT-&amp;Template…</translation>
    </message>
    <message>
        <source>Review &amp;Report…</source>
        <translation>&amp;Bericht der Begutachtung…</translation>
    </message>
    <message>
        <source>&amp;Queue as a Spreadsheet…</source>
        <translation>&amp;Warteschlange als Tabelle…</translation>
    </message>
    <message>
        <source>&amp;Import Verdicts…</source>
        <translation>Urteile &amp;importieren…</translation>
    </message>
</context>
<context>
    <name>axiomat::NearestDialog</name>
    <message>
        <source>Only &amp;leaves</source>
        <translation>Nur &amp;Blätter</translation>
    </message>
    <message>
        <source>&amp;Other Ontology…</source>
        <translation>&amp;Andere Ontologie…</translation>
    </message>
    <message>
        <source>Nearest classes</source>
        <translation>Nächste Klassen</translation>
    </message>
    <message>
        <source>Nearest in the Other Ontology</source>
        <translation>Nächste in der anderen Ontologie</translation>
    </message>
    <message>
        <source>Ontology of the class</source>
        <translation>Ontologie der Klasse</translation>
    </message>
    <message>
        <source>of this ontology</source>
        <translation>dieser Ontologie</translation>
    </message>
    <message>
        <source>of the other ontology</source>
        <translation>der anderen Ontologie</translation>
    </message>
    <message>
        <source>Name or IRI of a class, then Enter</source>
        <translation>Name oder IRI einer Klasse, dann Enter</translation>
    </message>
    <message>
        <source>Answer only with classes that have no subclasses</source>
        <translation>Nur mit Klassen ohne Unterklassen antworten</translation>
    </message>
    <message>
        <source>&amp;Nearest to</source>
        <translation>Am &amp;nächsten zu</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Choose the other ontology first.</source>
        <translation>Wählen Sie zuerst die andere Ontologie.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Type the name of a class.</source>
        <translation>Geben Sie den Namen einer Klasse ein.</translation>
    </message>
    <message>
        <source>Nothing is near it.</source>
        <translation>Nichts liegt in der Nähe.</translation>
    </message>
</context>
<context>
    <name>axiomat::OntoCleanBar</name>
    <message>
        <source>Not tagged</source>
        <translation>Ohne Tag</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>An OntoClean tag. A class with + and one with ~ are likely to be disjoint. Subclasses inherit both.</source>
        <translation>Ein OntoClean-Tag. Eine Klasse mit + und eine mit ~ sind wahrscheinlich disjunkt. Unterklassen erben beide.</translation>
    </message>
    <message>
        <source>Is every member a whole, with a clear boundary? The answer helps to find disjoint classes.</source>
        <translation>Ist jedes Mitglied ein Ganzes mit klarer Grenze? Die Antwort hilft, disjunkte Klassen zu finden.</translation>
    </message>
    <message>
        <source>Does one test tell whether two members are the same one?</source>
        <translation>Sagt ein einziges Kriterium, ob zwei Mitglieder dasselbe sind?</translation>
    </message>
    <message>
        <source>Tag %1 with %2</source>
        <translation>%1 mit %2 taggen</translation>
    </message>
    <message>
        <source>Remove a tag from %1</source>
        <translation>Tag von %1 entfernen</translation>
    </message>
</context>
<context>
    <name>axiomat::OpeningPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
</context>
<context>
    <name>axiomat::OutlineModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>axiomat::PacketPage</name>
    <message>
        <source>Every pair has an answer. Send %1 back to whoever runs the study.</source>
        <translation>Jedes Paar ist beantwortet. Senden Sie %1 an die Studienleitung zurück.</translation>
    </message>
    <message>
        <source>This packet has no pairs</source>
        <translation>Dieses Paket hat keine Paare</translation>
    </message>
    <message>
        <source>Ask whoever runs the study for another.</source>
        <translation>Bitten Sie die Studienleitung um ein anderes.</translation>
    </message>
    <message>
        <source>Packet for %1</source>
        <translation>Paket für %1</translation>
    </message>
    <message>
        <source>Each answer is saved at once. Quit whenever you like.</source>
        <translation>Jede Antwort wird sofort gespeichert. Sie können jederzeit aufhören.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Writes the packet as a table, which can be filled in with a spreadsheet and returned.</source>
        <translation>Schreibt das Paket als Tabelle, die sich in einer Tabellenkalkulation ausfüllen und zurücksenden lässt.</translation>
    </message>
</context>
<context>
    <name>axiomat::PairCard</name>
    <message>
        <source>An axiom says so.</source>
        <translation>Ein Axiom sagt das.</translation>
    </message>
    <message>
        <source>This follows from other axioms.</source>
        <translation>Dies folgt aus anderen Axiomen.</translation>
    </message>
    <message>
        <source>Not so: one lies below the other, or they share a subclass or an individual.</source>
        <translation>Trifft nicht zu: Eine liegt unter der anderen, oder sie teilen eine Unterklasse oder ein Individuum.</translation>
    </message>
    <message>
        <source>This pair, or one below it, was rejected. Reopen that decision to decide it again.</source>
        <translation>Dieses Paar oder eines darunter wurde abgelehnt. Nehmen Sie jene Entscheidung zurück, um neu zu entscheiden.</translation>
    </message>
    <message>
        <source>confidence; marked as unsure</source>
        <translation>Konfidenz; als unsicher markiert</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>for</source>
        <translation>dafür</translation>
    </message>
    <message>
        <source>against</source>
        <translation>dagegen</translation>
    </message>
    <message>
        <source>Current pair</source>
        <translation>Aktuelles Paar</translation>
    </message>
</context>
<context>
    <name>axiomat::PairList</name>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Schiedsspruch</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
</context>
<context>
    <name>axiomat::PairsPane</name>
    <message>
        <source>Every pair has your answer. Pick one in the list to correct it.</source>
        <translation>Sie haben jedes Paar beantwortet. Wählen Sie eines in der Liste, um es zu korrigieren.</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>No pairs to annotate yet</source>
        <translation>Noch keine Paare zum Annotieren</translation>
    </message>
    <message>
        <source>Name two classes above, or draw a sample to answer yourself or to send out in packets.
Answers are saved with the ontology, and assert nothing.</source>
        <translation>Nennen Sie oben zwei Klassen, oder ziehen Sie eine Stichprobe, um sie selbst zu beantworten oder in Paketen zu versenden.
Antworten werden mit der Ontologie gespeichert und tragen kein Axiom ein.</translation>
    </message>
    <message>
        <source>Draw a Sample…</source>
        <translation>Stichprobe ziehen…</translation>
    </message>
    <message>
        <source>Hides the model&apos;s score, so that it cannot sway you.</source>
        <translation>Verbirgt die Bewertung des Modells, damit sie Sie nicht beeinflusst.</translation>
    </message>
    <message>
        <source>Subclass</source>
        <translation>Unterklasse</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>Eine Klasse</translation>
    </message>
    <message>
        <source>Superclass</source>
        <translation>Oberklasse</translation>
    </message>
    <message>
        <source>Another class</source>
        <translation>Andere Klasse</translation>
    </message>
    <message>
        <source>Add Pair</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Draw…</source>
        <translation>&amp;Ziehen…</translation>
    </message>
    <message>
        <source>&amp;Import from a Table…</source>
        <translation>Aus Tabelle &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export as a Table…</source>
        <translation>Als Tabelle &amp;exportieren…</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Make Packets…</source>
        <translation>Pakete…</translation>
    </message>
    <message>
        <source>Name two different classes.</source>
        <translation>Nennen Sie zwei verschiedene Klassen.</translation>
    </message>
    <message>
        <source>The pair could not be added.</source>
        <translation>Das Paar konnte nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>The sample is smaller than you asked for.</source>
        <translation>Die Stichprobe ist kleiner als gewünscht.</translation>
    </message>
    <message>
        <source>Packets are made from a sample, and there is none yet.</source>
        <translation>Pakete entstehen aus einer Stichprobe, und es gibt noch keine.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln packet(s). Send one to each annotator, and merge what comes back under Votes.</source>
        <translation>
            <numerusform>%Ln Paket geschrieben. Senden Sie es an den Annotator, und führen Sie den Rücklauf unter „Stimmen“ zusammen.</numerusform>
            <numerusform>%Ln Pakete geschrieben. Senden Sie jedem Annotator eines, und führen Sie die Rückläufe unter „Stimmen“ zusammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a Sample</source>
        <translation>Stichprobe importieren</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>The sample could not be read.</source>
        <translation>Die Stichprobe konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The last sample no longer fits the ontology. Draw a new one.</source>
        <translation>Die letzte Stichprobe passt nicht mehr zur Ontologie. Ziehen Sie eine neue.</translation>
    </message>
    <message>
        <source>The sample will not be here next time. Export it.</source>
        <translation>Die Stichprobe wird beim nächsten Mal nicht mehr da sein. Exportieren Sie sie.</translation>
    </message>
    <message>
        <source>Rating the pairs</source>
        <translation>Paare werden bewertet</translation>
    </message>
    <message>
        <source>The model could not rate the pairs.</source>
        <translation>Das Modell konnte die Paare nicht bewerten.</translation>
    </message>
</context>
<context>
    <name>axiomat::ParentList</name>
    <message>
        <source>Parents</source>
        <translation>Oberklassen</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Oberbegriff</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Or find any class or term</source>
        <translation>Oder Klasse oder Begriff suchen</translation>
    </message>
    <message>
        <source>A term that is not a class yet</source>
        <translation>Ein Begriff, der noch keine Klasse ist</translation>
    </message>
</context>
<context>
    <name>axiomat::PassageList</name>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more sentence(s)</source>
        <translation>
            <numerusform>%Ln weiterer Satz</numerusform>
            <numerusform>%Ln weitere Sätze</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::PathList</name>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes the selected folders and files out of the corpus. Nothing is deleted.</source>
        <translation>Nimmt die gewählten Ordner und Dateien aus dem Korpus. Nichts wird gelöscht.</translation>
    </message>
    <message>
        <source>Folders and files of the corpus</source>
        <translation>Ordner und Dateien des Korpus</translation>
    </message>
    <message>
        <source>Add a Folder of Documents</source>
        <translation>Ordner mit Dokumenten hinzufügen</translation>
    </message>
    <message>
        <source>Add Documents</source>
        <translation>Dokumente hinzufügen</translation>
    </message>
    <message>
        <source>Documents (%1)</source>
        <translation>Dokumente (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>axiomat::PhraseSearch</name>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Find a word or phrase</source>
        <translation>Wort oder Phrase suchen</translation>
    </message>
    <message>
        <source>Sentences with the phrase</source>
        <translation>Sätze mit der Phrase</translation>
    </message>
    <message>
        <source>See how the documents use a term.</source>
        <translation>Sehen Sie, wie die Dokumente einen Begriff verwenden.</translation>
    </message>
    <message>
        <source>No document has this phrase.</source>
        <translation>Kein Dokument enthält diese Phrase.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln Dokument</numerusform>
            <numerusform>%Ln Dokumente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln Satz</numerusform>
            <numerusform>%Ln Sätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Found in %2. These are the first %1.</source>
        <translation>Gefunden: %2. Gezeigt: %1.</translation>
    </message>
</context>
<context>
    <name>axiomat::PhrasesModel</name>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>As the documents spell it</source>
        <translation>In der Schreibung der Dokumente</translation>
    </message>
    <message>
        <source>The class of the ontology that the phrase names</source>
        <translation>Die Klasse der Ontologie, die die Phrase benennt</translation>
    </message>
    <message>
        <source>How central the phrase is to the documents; the best has 1</source>
        <translation>Wie zentral die Phrase für die Dokumente ist; die beste hat 1</translation>
    </message>
    <message>
        <source>How many documents have the phrase</source>
        <translation>Wie viele Dokumente die Phrase enthalten</translation>
    </message>
</context>
<context>
    <name>axiomat::ProposalCard</name>
    <message>
        <source>confidence when it was decided</source>
        <translation>Konfidenz bei der Entscheidung</translation>
    </message>
    <message>
        <source>confidence, a calibrated probability</source>
        <translation>Konfidenz, eine kalibrierte Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>confidence, a score and not a probability</source>
        <translation>Konfidenz, ein Punktwert und keine Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis zu %1</translation>
    </message>
    <message numerus="yes">
        <source>pair(s) settled if accepted</source>
        <translation>
            <numerusform>Paar bei Annahme erledigt</numerusform>
            <numerusform>Paare bei Annahme erledigt</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is a new class.</source>
        <translation>„%1“ ist eine neue Klasse.</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Choose a property first.</source>
        <translation>Wählen Sie zuerst eine Eigenschaft.</translation>
    </message>
    <message>
        <source>No evidence was given.</source>
        <translation>Es wurden keine Belege angegeben.</translation>
    </message>
    <message>
        <source>Evidence as recorded. Learn again to see all of it.</source>
        <translation>Belege wie festgehalten. Lernen Sie erneut, um alle zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) selected</source>
        <translation>
            <numerusform>%Ln Vorschlag gewählt</numerusform>
            <numerusform>%Ln Vorschläge gewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>One verdict decides them all, and one Undo takes it back.</source>
        <translation>Ein Urteil entscheidet alle, und einmal „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>axiomat::QuestionCard</name>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Pair %L1 of %L2</source>
        <translation>Paar %L1 von %L2</translation>
    </message>
    <message>
        <source>Ruling:</source>
        <translation>Schiedsspruch:</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>Ihre Antwort:</translation>
    </message>
    <message>
        <source>The model&apos;s confidence in “%1”:</source>
        <translation>Konfidenz des Modells für „%1“:</translation>
    </message>
</context>
<context>
    <name>axiomat::QueueModel</name>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>How many pairs of classes accepting the proposal settles, as counted by the run</source>
        <translation>Wie viele Klassenpaare das Annehmen des Vorschlags erledigt, nach Zählung des Laufs</translation>
    </message>
</context>
<context>
    <name>axiomat::QueuePanel</name>
    <message>
        <source>Open proposals</source>
        <translation>Offene Vorschläge</translation>
    </message>
    <message>
        <source>Filter by class name</source>
        <translation>Nach Klassenname filtern</translation>
    </message>
    <message>
        <source>Minimum confidence</source>
        <translation>Mindestkonfidenz</translation>
    </message>
    <message>
        <source>Confidence ≥ %1</source>
        <translation>Konfidenz ≥ %1</translation>
    </message>
    <message>
        <source>Show only the proposals that would break something</source>
        <translation>Nur die Vorschläge zeigen, die einen Konflikt verursachen würden</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>Geschwister</translation>
    </message>
    <message>
        <source>Select all open pairs in this proposal&apos;s group of siblings (G)</source>
        <translation>Alle offenen Paare in der Geschwistergruppe dieses Vorschlags wählen (G)</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Show all pairs of this proposal&apos;s siblings at a glance (M)</source>
        <translation>Alle Paare der Geschwister dieses Vorschlags auf einen Blick zeigen (M)</translation>
    </message>
    <message numerus="yes">
        <source>Only the %Ln harmful proposal(s)</source>
        <translation>
            <numerusform>Nur %Ln schädlicher Vorschlag</numerusform>
            <numerusform>Nur die %Ln schädlichen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>%1 von %2 offen</translation>
    </message>
</context>
<context>
    <name>axiomat::QueuedRuns</name>
    <message>
        <source>These proposals will be gone when the file is closed.</source>
        <translation>Diese Vorschläge gehen verloren, wenn die Datei geschlossen wird.</translation>
    </message>
    <message>
        <source>Some proposals from before could not be brought back.</source>
        <translation>Einige frühere Vorschläge ließen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>The cleared proposals will be back when the file is opened again.</source>
        <translation>Die verworfenen Vorschläge kehren zurück, wenn die Datei wieder geöffnet wird.</translation>
    </message>
    <message>
        <source>The open proposals could not be kept for the new file.</source>
        <translation>Die offenen Vorschläge konnten für die neue Datei nicht aufbewahrt werden.</translation>
    </message>
</context>
<context>
    <name>axiomat::RatingBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Your opinion of the pair. It is saved with the ontology, and asserts nothing.</source>
        <translation>Ihre Einschätzung des Paars. Sie wird mit der Ontologie gespeichert und trägt kein Axiom ein.</translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation>%1 bewerten</translation>
    </message>
    <message numerus="yes">
        <source>%1: mean %2 of %Ln rating(s)</source>
        <translation>
            <numerusform>%1: Mittel %2 aus %Ln Bewertung</numerusform>
            <numerusform>%1: Mittel %2 aus %Ln Bewertungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::RationaleField</name>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Rationale for all of them (optional)</source>
        <translation>Begründung für alle (optional)</translation>
    </message>
    <message>
        <source>Rationale (optional)</source>
        <translation>Begründung (optional)</translation>
    </message>
    <message>
        <source>Each keeps the rationale that was typed for it</source>
        <translation>Jeder behält die für ihn eingegebene Begründung</translation>
    </message>
    <message>
        <source>Rationale for those that have none of their own (optional)</source>
        <translation>Begründung für die ohne eigene (optional)</translation>
    </message>
</context>
<context>
    <name>axiomat::ReasonList</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message numerus="yes">
        <source>The Markdown copy has %Ln further axiom(s).</source>
        <translation>
            <numerusform>Die Markdown-Kopie enthält %Ln weiteres Axiom.</numerusform>
            <numerusform>Die Markdown-Kopie enthält %Ln weitere Axiome.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retract</source>
        <translation>Zurückziehen</translation>
    </message>
    <message numerus="yes">
        <source>Retract (reopens %Ln decision(s))</source>
        <translation>
            <numerusform>Zurückziehen (samt %Ln Entscheidung)</numerusform>
            <numerusform>Zurückziehen (samt %Ln Entscheidungen)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes the axiom and reopens %Ln decision(s). You can undo this.</source>
        <translation>
            <numerusform>Entfernt das Axiom und nimmt %Ln Entscheidung zurück. Sie können das rückgängig machen.</numerusform>
            <numerusform>Entfernt das Axiom und nimmt %Ln Entscheidungen zurück. Sie können das rückgängig machen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::RecoveryBanner</name>
    <message>
        <source>Axiomat ended before your work on %1 was saved.</source>
        <translation>Axiomat endete, bevor Ihre Arbeit an %1 gespeichert war.</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Unsaved work was found, but cannot be read.</source>
        <translation>Ungespeicherte Arbeit wurde gefunden, ist aber nicht lesbar.</translation>
    </message>
    <message numerus="yes">
        <source>Axiomat ended with %Ln decision(s) on this file unsaved.</source>
        <translation>
            <numerusform>Axiomat endete mit %Ln ungespeicherten Entscheidung zu dieser Datei.</numerusform>
            <numerusform>Axiomat endete mit %Ln ungespeicherten Entscheidungen zu dieser Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Axiomat ended with edits of this file unsaved.</source>
        <translation>Axiomat endete mit ungespeicherten Änderungen an dieser Datei.</translation>
    </message>
    <message>
        <source>Restore unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>axiomat::RelationEditor</name>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Pick a property, or type the name of a new one. Enter returns to the keys.</source>
        <translation>Wählen Sie eine Eigenschaft, oder geben Sie den Namen einer neuen ein. Enter führt zurück zu den Tasten.</translation>
    </message>
    <message>
        <source>Turn Round (D)</source>
        <translation>Umkehren (D)</translation>
    </message>
    <message>
        <source>Property (P)</source>
        <translation>Eigenschaft (P)</translation>
    </message>
    <message>
        <source>As Domain and Range (F)</source>
        <translation>Als Domain und Range (F)</translation>
    </message>
    <message>
        <source>As Restriction (F)</source>
        <translation>Als Restriktion (F)</translation>
    </message>
</context>
<context>
    <name>axiomat::Reranker</name>
    <message>
        <source>The queue learns from your answers.</source>
        <translation>Die Warteschlange lernt aus Ihren Antworten.</translation>
    </message>
    <message>
        <source>The queue could not learn: %1</source>
        <translation>Die Warteschlange konnte nicht lernen: %1</translation>
    </message>
    <message>
        <source>The queue has learned from your answers.</source>
        <translation>Die Warteschlange hat aus Ihren Antworten gelernt.</translation>
    </message>
</context>
<context>
    <name>axiomat::ResultsView</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Share of +</source>
        <translation>Anteil von +</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Features by gain ratio</source>
        <translation>Merkmale nach Gain Ratio</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Gain ratio</source>
        <translation>Gain Ratio</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>How much the feature alone tells of the label, from 0 to 1.</source>
        <translation>Wie viel das Merkmal allein über das Label verrät, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The share of the pairs that have a value for it.</source>
        <translation>Der Anteil der Paare, die dafür einen Wert haben.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Features of #%1</source>
        <translation>Merkmale von #%1</translation>
    </message>
    <message>
        <source>Precision and recall of + as the threshold of confidence falls.</source>
        <translation>Precision und Recall von + bei sinkender Konfidenzschwelle.</translation>
    </message>
    <message>
        <source>Calibration: on the dotted line, a confidence is a true probability.</source>
        <translation>Kalibrierung: Auf der gepunkteten Linie ist eine Konfidenz eine echte Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Precision–recall and calibration of</source>
        <translation>Precision–Recall und Kalibrierung von</translation>
    </message>
    <message>
        <source>#%1  %2</source>
        <translation>#%1  %2</translation>
    </message>
    <message>
        <source>%1
#%2</source>
        <translation>%1
#%2</translation>
    </message>
</context>
<context>
    <name>axiomat::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Begutachten</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Type a rationale. Enter returns to the keys, and Shift+Enter starts a new line.</source>
        <translation>Geben Sie eine Begründung ein. Enter führt zurück zu den Tasten, Umschalt+Enter beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>The last run found nothing to propose.</source>
        <translation>Der letzte Lauf fand nichts vorzuschlagen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No proposal is selected</source>
        <translation>Kein Vorschlag gewählt</translation>
    </message>
    <message>
        <source>Choose one in the queue.</source>
        <translation>Wählen Sie einen in der Warteschlange.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>The filters hide every open proposal.</source>
        <translation>Die Filter verbergen alle offenen Vorschläge.</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>Filter aufheben</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Alles erledigt</translation>
    </message>
    <message>
        <source>Every proposal is decided or settled. Your decisions are saved with the ontology.</source>
        <translation>Jeder Vorschlag ist entschieden oder erledigt. Ihre Entscheidungen werden mit der Ontologie gespeichert.</translation>
    </message>
    <message>
        <source>Learn More Axioms…</source>
        <translation>Weitere Axiome lernen…</translation>
    </message>
    <message>
        <source>Nothing to propose</source>
        <translation>Nichts vorzuschlagen</translation>
    </message>
    <message>
        <source>The run found nothing new. Other options may find more.</source>
        <translation>Der Lauf fand nichts Neues. Andere Optionen finden vielleicht mehr.</translation>
    </message>
    <message>
        <source>Learn Again…</source>
        <translation>Erneut lernen…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Noch nichts zu begutachten</translation>
    </message>
    <message>
        <source>A learner proposes axioms and gives its reasons.
Nothing enters the ontology until you accept it.</source>
        <translation>Ein Lernverfahren schlägt Axiome vor und nennt seine Gründe.
Nichts gelangt in die Ontologie, bevor Sie es annehmen.</translation>
    </message>
    <message>
        <source>Learn…</source>
        <translation>Lernen…</translation>
    </message>
    <message>
        <source>Still checking before accepting %1. Other verdicts are ignored until then. Escape cancels.</source>
        <translation>Die Prüfung vor dem Annehmen von %1 läuft noch. Bis dahin werden andere Urteile ignoriert. Esc bricht ab.</translation>
    </message>
    <message>
        <source>This proposal has no other open pairs of siblings beside it.</source>
        <translation>Neben diesem Vorschlag gibt es keine weiteren offenen Geschwisterpaare.</translation>
    </message>
    <message>
        <source>These two classes are not siblings, so they are in no matrix.</source>
        <translation>Diese beiden Klassen sind keine Geschwister und stehen daher in keiner Matrix.</translation>
    </message>
    <message>
        <source>Not accepted, since it could not be checked: %1</source>
        <translation>Nicht angenommen, da keine Prüfung möglich war: %1</translation>
    </message>
    <message>
        <source>Not accepted because of a conflict: %1</source>
        <translation>Wegen eines Konflikts nicht angenommen: %1</translation>
    </message>
    <message>
        <source>Recording the verdict. Others are ignored until then. Escape cancels.</source>
        <translation>Das Urteil wird festgehalten. Bis dahin werden andere ignoriert. Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>axiomat::RulingsPane</name>
    <message>
        <source>Every disagreement has a ruling. The gold sets follow the rulings.</source>
        <translation>Jeder Streitfall hat einen Schiedsspruch. Die Goldstandards folgen den Schiedssprüchen.</translation>
    </message>
    <message>
        <source>No disagreements</source>
        <translation>Keine Streitfälle</translation>
    </message>
    <message>
        <source>Pairs on which annotators differ are listed here, for you to rule on.
Merge their packets under Votes.</source>
        <translation>Hier stehen die Paare, bei denen die Annotatoren uneins sind, damit Sie darüber entscheiden.
Führen Sie deren Pakete unter „Stimmen“ zusammen.</translation>
    </message>
</context>
<context>
    <name>axiomat::RunForm</name>
    <message>
        <source>Advanced options</source>
        <translation>Erweiterte Optionen</translation>
    </message>
    <message>
        <source>&amp;Copy as Command</source>
        <translation>Als Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>Copies the axiomat-cli command that makes the same proposals.</source>
        <translation>Kopiert den Aufruf von axiomat-cli, der dieselben Vorschläge erzeugt.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
</context>
<context>
    <name>axiomat::SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Indexing the names…</source>
        <translation>Namen werden indiziert…</translation>
    </message>
    <message>
        <source>Nothing has such a name</source>
        <translation>Nichts trägt einen solchen Namen</translation>
    </message>
    <message>
        <source>Type more to narrow the list</source>
        <translation>Tippen Sie weiter, um einzugrenzen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>axiomat::ShareChart</name>
    <message>
        <source>What sets the members apart</source>
        <translation>Was die Mitglieder abhebt</translation>
    </message>
    <message>
        <source>%1: %2 of the members, %3 of the others</source>
        <translation>%1: %2 der Mitglieder, %3 der übrigen</translation>
    </message>
    <message>
        <source>others</source>
        <translation>übrige</translation>
    </message>
    <message>
        <source>What sets them apart</source>
        <translation>Was sie abhebt</translation>
    </message>
    <message>
        <source>members</source>
        <translation>Mitglieder</translation>
    </message>
</context>
<context>
    <name>axiomat::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by key, action or tab</source>
        <translation>Nach Taste, Aktion oder Reiter filtern</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>Menü „%1“</translation>
    </message>
</context>
<context>
    <name>axiomat::SliceChip</name>
    <message>
        <source>Clear this filter (Escape)</source>
        <translation>Diesen Filter aufheben (Esc)</translation>
    </message>
    <message>
        <source>Clear the filter %1</source>
        <translation>Filter %1 aufheben</translation>
    </message>
</context>
<context>
    <name>axiomat::SourcesDialog</name>
    <message>
        <source>Remote Sources</source>
        <translation>Externe Quellen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Learners that read documents can also draw on these. A run shows what it would send, and waits until you agree. Passwords are never stored.</source>
        <translation>Lernverfahren, die Dokumente lesen, können auch diese Quellen nutzen. Ein Lauf zeigt, was er senden würde, und wartet auf Ihre Zustimmung. Passwörter werden nie gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Saves the source, and looks up the word “water”</source>
        <translation>Speichert die Quelle und schlägt das Wort „water“ nach</translation>
    </message>
    <message>
        <source>&amp;Load Documents…</source>
        <translation>&amp;Dokumente laden…</translation>
    </message>
    <message>
        <source>&amp;Forget Saved Replies</source>
        <translation>Antworten &amp;löschen</translation>
    </message>
    <message>
        <source>The saved replies are deleted.</source>
        <translation>Die gespeicherten Antworten sind gelöscht.</translation>
    </message>
    <message>
        <source>Add a source…</source>
        <translation>Quelle hinzufügen…</translation>
    </message>
    <message>
        <source>There is a source “%1” already.</source>
        <translation>Es gibt schon eine Quelle „%1“.</translation>
    </message>
    <message>
        <source>Remove “%1” and its saved replies?</source>
        <translation>„%1“ samt den gespeicherten Antworten entfernen?</translation>
    </message>
    <message>
        <source>Load Documents into %1</source>
        <translation>Dokumente in %1 laden</translation>
    </message>
</context>
<context>
    <name>axiomat::StudyPane</name>
    <message>
        <source>The answers could not be read.</source>
        <translation>Die Antworten konnten nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>axiomat::TaxonomyBar</name>
    <message>
        <source>Place the terms for which no parent was convincing</source>
        <translation>Die Begriffe einordnen, für die kein Oberbegriff überzeugte</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Measure the last run against a gold taxonomy</source>
        <translation>Den letzten Lauf an einer Goldtaxonomie messen</translation>
    </message>
    <message>
        <source>Save as OWL…</source>
        <translation>Als OWL…</translation>
    </message>
    <message>
        <source>Write the open and the accepted edges as a new ontology</source>
        <translation>Die offenen und die angenommenen Kanten als neue Ontologie schreiben</translation>
    </message>
    <message>
        <source>Save the Taxonomy as a New Ontology</source>
        <translation>Taxonomie als neue Ontologie speichern</translation>
    </message>
    <message>
        <source>Ontologies (*.owl *.ttl *.rdf *.nt *.owx *.ofn *.omn)</source>
        <translation>Ontologien (*.owl *.ttl *.rdf *.nt *.owx *.ofn *.omn)</translation>
    </message>
    <message>
        <source>%L1 Unplaced…</source>
        <translation>%L1 ohne Platz…</translation>
    </message>
    <message>
        <source>Choose Another Parent</source>
        <translation>Andere Oberklasse wählen</translation>
    </message>
    <message>
        <source>What is “%1” a kind of?</source>
        <translation>Wovon ist „%1“ eine Art?</translation>
    </message>
    <message>
        <source>Saving the taxonomy</source>
        <translation>Taxonomie wird gespeichert</translation>
    </message>
    <message>
        <source>The taxonomy was saved as %1.</source>
        <translation>Die Taxonomie wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Choose the Gold Taxonomy</source>
        <translation>Goldtaxonomie wählen</translation>
    </message>
    <message>
        <source>Tables and ontologies (*.tsv *.csv *.txt *.owl *.ttl *.rdf *.nt *.owx *.ofn *.omn *.obo);;All files (*)</source>
        <translation>Tabellen und Ontologien (*.tsv *.csv *.txt *.owl *.ttl *.rdf *.nt *.owx *.ofn *.omn *.obo);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The last run, as proposed, against %1</source>
        <translation>Der letzte Lauf, wie vorgeschlagen, gegen %1</translation>
    </message>
    <message>
        <source>The asserted hierarchy against %1</source>
        <translation>Die angegebene Hierarchie gegen %1</translation>
    </message>
    <message>
        <source>Comparing the taxonomies</source>
        <translation>Taxonomien werden verglichen</translation>
    </message>
    <message>
        <source>Not Compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Ancestors are the pairs of a term and anything above it.</source>
        <translation>Vorfahren sind die Paare aus einem Begriff und allem darüber.</translation>
    </message>
    <message>
        <source>Comparison with a Gold Taxonomy</source>
        <translation>Vergleich mit einer Goldtaxonomie</translation>
    </message>
    <message>
        <source>Rename the New Class</source>
        <translation>Neue Klasse umbenennen</translation>
    </message>
    <message>
        <source>It gets this label in every proposal that has it.</source>
        <translation>Sie erhält dieses Label in jedem Vorschlag, der sie enthält.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
</context>
<context>
    <name>axiomat::Tr</name>
    <message>
        <source>The ontology is inconsistent already, so the consequences were not checked.</source>
        <translation>Die Ontologie ist bereits inkonsistent, daher wurden die Folgen nicht geprüft.</translation>
    </message>
    <message>
        <source>Not checked, so nothing was written. %1</source>
        <translation>Nicht geprüft, daher wurde nichts geschrieben. %1</translation>
    </message>
    <message>
        <source>This proposal conflicts with the ontology:</source>
        <translation>Dieser Vorschlag steht im Konflikt mit der Ontologie:</translation>
    </message>
    <message>
        <source>These proposals conflict when accepted together:</source>
        <translation>Diese Vorschläge stehen im Konflikt, wenn sie zusammen angenommen werden:</translation>
    </message>
    <message numerus="yes">
        <source>There would be %Ln more fault(s).</source>
        <translation>
            <numerusform>Es gäbe %Ln weiteren Fehler.</numerusform>
            <numerusform>Es gäbe %Ln weitere Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the classes to add, or give a table of them with --from.</source>
        <translation>Nennen Sie die neuen Klassen, oder geben Sie mit --from eine Tabelle davon an.</translation>
    </message>
    <message>
        <source>The file exists. Leave out --new to add classes to it.</source>
        <translation>Die Datei existiert. Lassen Sie --new weg, um ihr Klassen hinzuzufügen.</translation>
    </message>
    <message>
        <source>“%1” names a class already.</source>
        <translation>„%1“ benennt bereits eine Klasse.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n class(es).</source>
        <translation>
            <numerusform>%n Klasse hinzugefügt.</numerusform>
            <numerusform>%n Klassen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make classes of names or key phrases</source>
        <translation>Klassen aus Namen oder Schlüsselphrasen anlegen</translation>
    </message>
    <message>
        <source>What to call each class</source>
        <translation>Der Name jeder Klasse</translation>
    </message>
    <message>
        <source>A table with a column “phrase”, as `keyphrases` writes it</source>
        <translation>Eine Tabelle mit der Spalte „phrase“, wie `keyphrases` sie schreibt</translation>
    </message>
    <message>
        <source>The class to put them under</source>
        <translation>Die Klasse, unter der sie stehen sollen</translation>
    </message>
    <message>
        <source>Whose range numbers them, if an ID-ranges file lies beside FILE</source>
        <translation>Wessen Bereich sie nummeriert, wenn neben FILE eine Datei mit ID-Bereichen liegt</translation>
    </message>
    <message>
        <source>Create FILE as a new ontology with this IRI</source>
        <translation>FILE als neue Ontologie mit dieser IRI anlegen</translation>
    </message>
    <message>
        <source>The language of names and of their order, such as de</source>
        <translation>Die Sprache der Namen und ihrer Reihenfolge, etwa de</translation>
    </message>
    <message>
        <source>--of takes one of: %1.</source>
        <translation>--of nimmt einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>(see above)</source>
        <translation>(siehe oben)</translation>
    </message>
    <message>
        <source>--inferred is for classes only.</source>
        <translation>--inferred gilt nur für Klassen.</translation>
    </message>
    <message>
        <source>“%1” is not in this hierarchy.</source>
        <translation>„%1“ ist nicht in dieser Hierarchie.</translation>
    </message>
    <message>
        <source>Print the tree of classes, properties or individuals</source>
        <translation>Den Baum der Klassen, Eigenschaften oder Individuen ausgeben</translation>
    </message>
    <message>
        <source>classes (default), object-properties, data-properties, annotation-properties or individuals</source>
        <translation>classes (Vorgabe), object-properties, data-properties, annotation-properties oder individuals</translation>
    </message>
    <message>
        <source>Print only the branch of this entity</source>
        <translation>Nur den Zweig dieser Entität ausgeben</translation>
    </message>
    <message>
        <source>Open only so many levels</source>
        <translation>Nur so viele Ebenen öffnen</translation>
    </message>
    <message>
        <source>The classes as the built-in reasoner orders them</source>
        <translation>Die Klassen, wie der eingebaute Reasoner sie ordnet</translation>
    </message>
    <message>
        <source>Include deprecated entities</source>
        <translation>Veraltete Entitäten einschließen</translation>
    </message>
    <message>
        <source>Print what describes an entity, and every other axiom that mentions it</source>
        <translation>Ausgeben, was eine Entität beschreibt, und jedes weitere Axiom, das sie erwähnt</translation>
    </message>
    <message>
        <source>A label, local name, prefixed name or IRI</source>
        <translation>Ein Label, ein lokaler Name, ein Name mit Präfix oder eine IRI</translation>
    </message>
    <message>
        <source>The ontology is inconsistent.</source>
        <translation>Die Ontologie ist inkonsistent.</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln unsatisfiable class(es).</source>
        <translation>
            <numerusform>%Ln unerfüllbare Klasse gefunden.</numerusform>
            <numerusform>%Ln unerfüllbare Klassen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ontology is consistent, and every class can have members.</source>
        <translation>Die Ontologie ist konsistent, und jede Klasse kann Mitglieder haben.</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>Es wurde kein Fehler gefunden.</translation>
    </message>
    <message>
        <source>The check was complete.</source>
        <translation>Die Prüfung war vollständig.</translation>
    </message>
    <message>
        <source>For all of OWL 2 DL, add --reasoner konclude.</source>
        <translation>Für ganz OWL 2 DL ergänzen Sie --reasoner konclude.</translation>
    </message>
    <message>
        <source>Contradictory individuals:</source>
        <translation>Widersprüchliche Individuen:</translation>
    </message>
    <message>
        <source>Root causes:</source>
        <translation>Grundursachen:</translation>
    </message>
    <message>
        <source>Unsatisfiable because of those:</source>
        <translation>Dadurch unerfüllbar:</translation>
    </message>
    <message>
        <source>Choose one of --json and --markdown.</source>
        <translation>Wählen Sie entweder --json oder --markdown.</translation>
    </message>
    <message>
        <source>Not checked. %1</source>
        <translation>Nicht geprüft. %1</translation>
    </message>
    <message>
        <source>Classify the ontology, and explain what is inconsistent or unsatisfiable</source>
        <translation>Die Ontologie klassifizieren und erklären, was inkonsistent oder unerfüllbar ist</translation>
    </message>
    <message>
        <source>Print Markdown, for an issue or a pull request</source>
        <translation>Markdown ausgeben, für ein Issue oder einen Pull-Request</translation>
    </message>
    <message>
        <source>How many root causes to explain; %1 by default</source>
        <translation>Wie viele Grundursachen erklärt werden; Vorgabe: %1</translation>
    </message>
    <message>
        <source>Write the direct subsumptions to this table</source>
        <translation>Die direkten Subsumtionen in diese Tabelle schreiben</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>of a command</comment>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Dies wurde nicht erwartet: %1</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>Mit --help sehen Sie den Aufruf.</translation>
    </message>
    <message>
        <source>Cancelled; nothing was written.</source>
        <translation>Abgebrochen; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>The ontology</source>
        <translation>Die Ontologie</translation>
    </message>
    <message>
        <source>Print JSON instead of text</source>
        <translation>JSON statt Text ausgeben</translation>
    </message>
    <message>
        <source>Print the help of a command</source>
        <translation>Die Hilfe zu einem Befehl ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Measure a taxonomy against a gold one</source>
        <translation>Eine Taxonomie an einem Goldstandard messen</translation>
    </message>
    <message>
        <source>A run file, an ontology, or a table with the columns child and parent</source>
        <translation>Eine Laufdatei, eine Ontologie oder eine Tabelle mit den Spalten child und parent</translation>
    </message>
    <message>
        <source>The right taxonomy, in one of the same forms</source>
        <translation>Die richtige Taxonomie, in einer derselben Formen</translation>
    </message>
    <message>
        <source>--definition, at character %1: %2</source>
        <translation>--definition, bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>Individuals that meet the definition: %L1.</source>
        <translation>Individuen, die die Definition erfüllen: %L1.</translation>
    </message>
    <message>
        <source>The concept has no member “%1”.</source>
        <translation>Das Konzept hat kein Mitglied „%1“.</translation>
    </message>
    <message>
        <source>“%1” names several members, such as %2. Give the IRI.</source>
        <translation>„%1“ benennt mehrere Mitglieder, etwa %2. Geben Sie die IRI an.</translation>
    </message>
    <message>
        <source>Define the one accepted concept by this class expression in Manchester syntax</source>
        <translation>Das eine angenommene Konzept durch diesen Klassenausdruck in Manchester-Syntax definieren</translation>
    </message>
    <message>
        <source>Take this member out of the one accepted concept; may be repeated</source>
        <translation>Dieses Mitglied aus dem einen angenommenen Konzept herausnehmen; wiederholbar</translation>
    </message>
    <message>
        <source>Also assert the individuals of the accepted concepts</source>
        <translation>Auch die Individuen der angenommenen Konzepte eintragen</translation>
    </message>
    <message>
        <source>%1 needs exactly one accepted proposal, which is a concept.</source>
        <translation>%1 braucht genau einen angenommenen Vorschlag, der ein Konzept ist.</translation>
    </message>
    <message>
        <source>--classify is for concepts that are accepted.</source>
        <translation>--classify gilt für angenommene Konzepte.</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiterer</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>To:     %1</source>
        <translation>An:      %1</translation>
    </message>
    <message>
        <source>What:   %1</source>
        <translation>Was:     %1</translation>
    </message>
    <message>
        <source>Sends:  %1</source>
        <translation>Sendet:  %1</translation>
    </message>
    <message>
        <source>Effort: %1</source>
        <translation>Aufwand: %1</translation>
    </message>
    <message>
        <source>Agree to the requests to the remote source. Without it, they are only listed.</source>
        <translation>Den Anfragen an die externe Quelle zustimmen. Sonst werden sie nur aufgelistet.</translation>
    </message>
    <message>
        <source>Use only the saved replies of the remote source.</source>
        <translation>Nur die gespeicherten Antworten der externen Quelle verwenden.</translation>
    </message>
    <message>
        <source>Give either --send or --offline.</source>
        <translation>Geben Sie entweder --send oder --offline an.</translation>
    </message>
    <message>
        <source>Nothing was sent. Add --send to agree to this.</source>
        <translation>Nichts wurde gesendet. Mit --send stimmen Sie zu.</translation>
    </message>
    <message>
        <source>Put the password of %1 into the environment variable %2.</source>
        <translation>Legen Sie das Passwort von %1 in die Umgebungsvariable %2.</translation>
    </message>
    <message>
        <source>Password of %1 at %2:</source>
        <translation>Passwort von %1 bei %2:</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The import %1 was not found; going on without it.</source>
        <translation>Der Import %1 wurde nicht gefunden; es geht ohne ihn weiter.</translation>
    </message>
    <message>
        <source>A workbench left unsaved work on this file; “axiomat-cli recover” saves it.</source>
        <translation>Eine Werkbank hat ungespeicherte Arbeit an dieser Datei hinterlassen; „axiomat-cli recover“ speichert sie.</translation>
    </message>
    <message>
        <source>Write an ontology in another syntax</source>
        <translation>Eine Ontologie in einer anderen Syntax schreiben</translation>
    </message>
    <message>
        <source>The file to write; its extension chooses the syntax</source>
        <translation>Die zu schreibende Datei; ihre Endung bestimmt die Syntax</translation>
    </message>
    <message>
        <source>Documents:  %L1</source>
        <translation>Dokumente:        %L1</translation>
    </message>
    <message>
        <source>Sentences:  %L1</source>
        <translation>Sätze:            %L1</translation>
    </message>
    <message>
        <source>Files read: %L1 (new or changed)</source>
        <translation>Gelesene Dateien: %L1 (neu oder geändert)</translation>
    </message>
    <message>
        <source>Skipped:    %L1</source>
        <translation>Übersprungen:     %L1</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is in %Ln document(s).</source>
        <translation>
            <numerusform>„%1“ steht in %Ln Dokument.</numerusform>
            <numerusform>„%1“ steht in %Ln Dokumenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classes that occur:         %L1</source>
        <translation>Klassen, die vorkommen:          %L1</translation>
    </message>
    <message>
        <source>Classes that occur nowhere: %L1</source>
        <translation>Klassen, die nirgends vorkommen: %L1</translation>
    </message>
    <message>
        <source>Emptied the index of documents.</source>
        <translation>Der Index der Dokumente wurde geleert.</translation>
    </message>
    <message>
        <source>An ontology, to list its classes that occur nowhere</source>
        <translation>Eine Ontologie, um ihre nirgends vorkommenden Klassen aufzulisten</translation>
    </message>
    <message>
        <source>Count the documents with this phrase, and show passages. May be repeated.</source>
        <translation>Die Dokumente mit dieser Phrase zählen und Textstellen zeigen. Wiederholbar.</translation>
    </message>
    <message>
        <source>First empty the index of all corpora</source>
        <translation>Zuerst den Index aller Korpora leeren</translation>
    </message>
    <message>
        <source>Index documents, say what was read, and search them</source>
        <translation>Dokumente indizieren, das Gelesene melden und darin suchen</translation>
    </message>
    <message>
        <source>The run has no proposal %1.</source>
        <translation>Der Lauf hat keinen Vorschlag %1.</translation>
    </message>
    <message>
        <source>Proposal %1 was given two verdicts.</source>
        <translation>Vorschlag %1 hat zwei Urteile erhalten.</translation>
    </message>
    <message>
        <source>--accept-from must be a number from 0 to 1.</source>
        <translation>--accept-from muss eine Zahl von 0 bis 1 sein.</translation>
    </message>
    <message>
        <source>No proposal has a confidence of %1 or more.</source>
        <translation>Kein Vorschlag hat eine Konfidenz von %1 oder mehr.</translation>
    </message>
    <message>
        <source>Name at least one proposal with --accept, --reject or --unsure.</source>
        <translation>Nennen Sie mindestens einen Vorschlag mit --accept, --reject oder --unsure.</translation>
    </message>
    <message>
        <source>Proposal %1 would make a rejected pair disjoint after all. Reopen that decision first.</source>
        <translation>Vorschlag %1 würde ein abgelehntes Paar doch disjunkt machen. Nehmen Sie zuerst jene Entscheidung zurück.</translation>
    </message>
    <message>
        <source>For mappings, --form must be skos or owl.</source>
        <translation>Bei Zuordnungen muss --form skos oder owl sein.</translation>
    </message>
    <message>
        <source>--relation must be same, narrower, broader or close.</source>
        <translation>--relation muss same, narrower, broader oder close sein.</translation>
    </message>
    <message>
        <source>%1 is not for mappings, which take --relation and --form.</source>
        <translation>%1 gilt nicht für Zuordnungen; diese nehmen --relation und --form.</translation>
    </message>
    <message>
        <source>--relation is for mappings that are accepted.</source>
        <translation>--relation gilt für angenommene Zuordnungen.</translation>
    </message>
    <message>
        <source>--form must be existential or domain-range.</source>
        <translation>--form muss existential oder domain-range sein.</translation>
    </message>
    <message>
        <source>--property, --reverse and --form are for relations, and proposal %1 is none.</source>
        <translation>--property, --reverse und --form gelten für Relationen, und Vorschlag %1 ist keine.</translation>
    </message>
    <message>
        <source>The other ontology is not at hand, so it was not checked.</source>
        <translation>Die andere Ontologie liegt nicht vor und wurde daher nicht geprüft.</translation>
    </message>
    <message>
        <source>This proposal conflicts with the other ontology:</source>
        <translation>Dieser Vorschlag steht im Konflikt mit der anderen Ontologie:</translation>
    </message>
    <message>
        <source>No conflict was found.</source>
        <translation>Es wurde kein Konflikt gefunden.</translation>
    </message>
    <message>
        <source>Nothing was written. --skip-conflicts accepts the rest, and --allow-incoherent accepts all.</source>
        <translation>Nichts wurde geschrieben. --skip-conflicts nimmt den Rest an, --allow-incoherent alle.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n conflicting proposal(s).</source>
        <translation>
            <numerusform>%n Vorschlag mit Konflikt übersprungen.</numerusform>
            <numerusform>%n Vorschläge mit Konflikt übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would record %n decision(s). Nothing was written.</source>
        <translation>
            <numerusform>%n Entscheidung würde festgehalten. Nichts wurde geschrieben.</numerusform>
            <numerusform>%n Entscheidungen würden festgehalten. Nichts wurde geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded %n decision(s).</source>
        <translation>
            <numerusform>%n Entscheidung festgehalten.</numerusform>
            <numerusform>%n Entscheidungen festgehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one of --allow-incoherent and --skip-conflicts.</source>
        <translation>Wählen Sie entweder --allow-incoherent oder --skip-conflicts.</translation>
    </message>
    <message>
        <source>Record verdicts on the proposals of a run in the ontology</source>
        <translation>Urteile über die Vorschläge eines Laufs in der Ontologie festhalten</translation>
    </message>
    <message>
        <source>The run file that `learn` wrote</source>
        <translation>Die Laufdatei, die `learn` geschrieben hat</translation>
    </message>
    <message>
        <source>Assert a proposal&apos;s axioms; may be repeated</source>
        <translation>Die Axiome eines Vorschlags eintragen; wiederholbar</translation>
    </message>
    <message>
        <source>Accept all other proposals with at least this confidence, from 0 to 1</source>
        <translation>Alle übrigen Vorschläge mit mindestens dieser Konfidenz annehmen, von 0 bis 1</translation>
    </message>
    <message>
        <source>Reject a proposal; may be repeated</source>
        <translation>Einen Vorschlag ablehnen; wiederholbar</translation>
    </message>
    <message>
        <source>Mark a proposal as unsure; may be repeated</source>
        <translation>Einen Vorschlag als unsicher markieren; wiederholbar</translation>
    </message>
    <message>
        <source>Who decides: a name, or an ORCID as an IRI</source>
        <translation>Wer entscheidet: ein Name oder eine ORCID als IRI</translation>
    </message>
    <message>
        <source>Whose ID range numbers new entities, if it is not under the reviewer’s name</source>
        <translation>Wessen ID-Bereich neue Entitäten nummeriert, wenn er nicht auf den Gutachter lautet</translation>
    </message>
    <message>
        <source>Why; stored with each of these verdicts</source>
        <translation>Warum; wird mit jedem dieser Urteile gespeichert</translation>
    </message>
    <message>
        <source>State the accepted relations with this property, by name or IRI; a new name is declared</source>
        <translation>Die angenommenen Relationen mit dieser Eigenschaft angeben, per Name oder IRI; ein neuer Name wird deklariert</translation>
    </message>
    <message>
        <source>Turn the accepted relations or is-a edges round</source>
        <translation>Die angenommenen Relationen oder Is-a-Kanten umkehren</translation>
    </message>
    <message>
        <source>Put the accepted children and placed terms under this class or term of the run</source>
        <translation>Die angenommenen Unterbegriffe und eingeordneten Begriffe unter diese Klasse oder diesen Begriff des Laufs stellen</translation>
    </message>
    <message>
        <source>Accept an unplaced term under --parent, or else its best candidate; may be repeated</source>
        <translation>Einen nicht eingeordneten Begriff unter --parent annehmen, sonst unter seinem besten Kandidaten; wiederholbar</translation>
    </message>
    <message>
        <source>State the accepted relations as restrictions, or as domain and range; mappings in SKOS (the default) or OWL</source>
        <translation>Die angenommenen Relationen als Restriktionen oder als Domain und Range angeben; Zuordnungen in SKOS (Vorgabe) oder OWL</translation>
    </message>
    <message>
        <source>Accept the mappings with this relation of FILE’s entity to the other</source>
        <translation>Die Zuordnungen mit dieser Beziehung der Entität aus FILE zur anderen annehmen</translation>
    </message>
    <message>
        <source>Print the axioms and their consequences, and write nothing</source>
        <translation>Die Axiome und ihre Folgen ausgeben und nichts schreiben</translation>
    </message>
    <message>
        <source>Leave out the accepted proposals that conflict, and record the rest</source>
        <translation>Angenommene Vorschläge mit Konflikt auslassen und den Rest festhalten</translation>
    </message>
    <message>
        <source>Accept proposals even if they conflict</source>
        <translation>Vorschläge auch bei Konflikten annehmen</translation>
    </message>
    <message>
        <source>The ontology holds no decisions.</source>
        <translation>Die Ontologie enthält keine Entscheidungen.</translation>
    </message>
    <message>
        <source>List what was decided, by whom and why</source>
        <translation>Auflisten, was von wem und warum entschieden wurde</translation>
    </message>
    <message numerus="yes">
        <source>This takes back %n decision(s).</source>
        <translation>
            <numerusform>Dies nimmt %n Entscheidung zurück.</numerusform>
            <numerusform>Dies nimmt %n Entscheidungen zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Nichts ändert sich.</translation>
    </message>
    <message>
        <source>Only show what would change</source>
        <translation>Nur zeigen, was sich ändern würde</translation>
    </message>
    <message>
        <source>The file exists.</source>
        <translation>Die Datei existiert bereits.</translation>
    </message>
    <message>
        <source>--kind takes one of: %1.</source>
        <translation>--kind nimmt einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>“%1” is another kind of entity.</source>
        <translation>„%1“ ist eine andere Art von Entität.</translation>
    </message>
    <message>
        <source>The class has several parents. Say with --from which one it leaves.</source>
        <translation>Die Klasse hat mehrere Oberklassen. Sagen Sie mit --from, welche sie verlässt.</translation>
    </message>
    <message>
        <source>There is no such annotation with the value “%1”.</source>
        <translation>Es gibt keine solche Annotation mit dem Wert „%1“.</translation>
    </message>
    <message>
        <source>“%1” is there in several languages. Give --language.</source>
        <translation>„%1“ liegt in mehreren Sprachen vor. Geben Sie --language an.</translation>
    </message>
    <message>
        <source>The ontology has no IRI. Give one with --iri.</source>
        <translation>Die Ontologie hat keine IRI. Geben Sie mit --iri eine an.</translation>
    </message>
    <message>
        <source>A class, property or individual, by label, name or IRI</source>
        <translation>Eine Klasse, eine Eigenschaft oder ein Individuum, per Label, Name oder IRI</translation>
    </message>
    <message>
        <source>A class, by label, name or IRI</source>
        <translation>Eine Klasse, per Label, Name oder IRI</translation>
    </message>
    <message>
        <source>What to call it</source>
        <translation>Der Name der Entität</translation>
    </message>
    <message>
        <source>Add a class, property or individual, and print its IRI</source>
        <translation>Eine Klasse, eine Eigenschaft oder ein Individuum hinzufügen und die IRI ausgeben</translation>
    </message>
    <message>
        <source>class (the default), object-property, data-property, annotation-property or individual</source>
        <translation>class (Vorgabe), object-property, data-property, annotation-property oder individual</translation>
    </message>
    <message>
        <source>Its superclass, superproperty or type</source>
        <translation>Ihre Oberklasse, ihre Obereigenschaft oder ihr Typ</translation>
    </message>
    <message>
        <source>Give it the parents of this entity</source>
        <translation>Sie dort einordnen, wo diese Entität steht</translation>
    </message>
    <message>
        <source>Whose range numbers it, if an ID-ranges file lies beside FILE</source>
        <translation>Wessen Bereich sie nummeriert, wenn neben FILE eine Datei mit ID-Bereichen liegt</translation>
    </message>
    <message>
        <source>Change the label of an entity</source>
        <translation>Das Label einer Entität ändern</translation>
    </message>
    <message>
        <source>Change the IRI of an entity wherever it is used</source>
        <translation>Die IRI einer Entität überall ändern, wo sie verwendet wird</translation>
    </message>
    <message>
        <source>The new IRI</source>
        <translation>Die neue IRI</translation>
    </message>
    <message>
        <source>Put a class under another parent</source>
        <translation>Eine Klasse unter eine andere Oberklasse stellen</translation>
    </message>
    <message>
        <source>The new parent, or owl:Thing</source>
        <translation>Die neue Oberklasse oder owl:Thing</translation>
    </message>
    <message>
        <source>The parent that it leaves, if it has several</source>
        <translation>Die Oberklasse, die sie verlässt, wenn sie mehrere hat</translation>
    </message>
    <message>
        <source>Make an entity obsolete, as OBO does</source>
        <translation>Eine Entität als veraltet kennzeichnen, wie in OBO üblich</translation>
    </message>
    <message>
        <source>What takes its place</source>
        <translation>Was an ihre Stelle tritt</translation>
    </message>
    <message>
        <source>Why, for a comment</source>
        <translation>Warum, für einen Kommentar</translation>
    </message>
    <message>
        <source>Remove an entity and all that mentions it</source>
        <translation>Eine Entität und alles, was sie erwähnt, entfernen</translation>
    </message>
    <message>
        <source>Make a class and its primitive siblings disjoint</source>
        <translation>Eine Klasse und ihre primitiven Geschwister disjunkt machen</translation>
    </message>
    <message>
        <source>In Manchester syntax, such as “cat SubClassOf eats some fish”</source>
        <translation>In Manchester-Syntax, etwa „cat SubClassOf eats some fish“</translation>
    </message>
    <message>
        <source>label, definition, synonym, comment, or any annotation property</source>
        <translation>label, definition, synonym, comment oder eine beliebige Annotationseigenschaft</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>The entity; without it, the ontology</source>
        <translation>Die Entität; ohne Angabe die Ontologie</translation>
    </message>
    <message>
        <source>The language of the text, such as en</source>
        <translation>Die Sprache des Textes, etwa de</translation>
    </message>
    <message>
        <source>The IRI of the imported ontology</source>
        <translation>Die IRI der importierten Ontologie</translation>
    </message>
    <message>
        <source>Add or change an annotation</source>
        <translation>Eine Annotation hinzufügen oder ändern</translation>
    </message>
    <message>
        <source>The value is an IRI</source>
        <translation>Der Wert ist eine IRI</translation>
    </message>
    <message>
        <source>The value that it takes the place of</source>
        <translation>Der Wert, der ersetzt wird</translation>
    </message>
    <message>
        <source>Remove an annotation</source>
        <translation>Eine Annotation entfernen</translation>
    </message>
    <message>
        <source>Add an axiom</source>
        <translation>Ein Axiom hinzufügen</translation>
    </message>
    <message>
        <source>Change an axiom, keeping its annotations</source>
        <translation>Ein Axiom ändern und seine Annotationen behalten</translation>
    </message>
    <message>
        <source>What it becomes</source>
        <translation>Seine neue Fassung</translation>
    </message>
    <message>
        <source>Remove an axiom</source>
        <translation>Ein Axiom entfernen</translation>
    </message>
    <message>
        <source>Set the IRI or version IRI of the ontology</source>
        <translation>Die IRI oder Versions-IRI der Ontologie setzen</translation>
    </message>
    <message>
        <source>Its IRI</source>
        <translation>Ihre IRI</translation>
    </message>
    <message>
        <source>Its version IRI; an empty one removes it</source>
        <translation>Ihre Versions-IRI; eine leere entfernt sie</translation>
    </message>
    <message>
        <source>Import another ontology</source>
        <translation>Eine andere Ontologie importieren</translation>
    </message>
    <message>
        <source>Stop importing an ontology</source>
        <translation>Eine Ontologie nicht mehr importieren</translation>
    </message>
    <message>
        <source>Create an empty ontology</source>
        <translation>Eine leere Ontologie anlegen</translation>
    </message>
    <message>
        <source>The new file; its extension gives the syntax</source>
        <translation>Die neue Datei; ihre Endung bestimmt die Syntax</translation>
    </message>
    <message>
        <source>The IRI of the ontology</source>
        <translation>Die IRI der Ontologie</translation>
    </message>
    <message>
        <source>Change entities, annotations and axioms</source>
        <translation>Entitäten, Annotationen und Axiome ändern</translation>
    </message>
    <message>
        <source>Write the figures, the ranking, the points of the charts and each pair’s features into this folder</source>
        <translation>Die Kennzahlen, die Rangfolge, die Punkte der Diagramme und die Merkmale jedes Paars in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Measure a learner on labelled pairs</source>
        <translation>Ein Lernverfahren an gelabelten Paaren messen</translation>
    </message>
    <message>
        <source>Rate each pair by a model that was trained without it</source>
        <translation>Jedes Paar mit einem Modell bewerten, das ohne es trainiert wurde</translation>
    </message>
    <message>
        <source>The folder is not empty. Name a new one.</source>
        <translation>Der Ordner ist nicht leer. Nennen Sie einen neuen.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Wrote the example. This runs every learner on it:</source>
        <translation>Das Beispiel wurde geschrieben. So laufen alle Lernverfahren darauf:</translation>
    </message>
    <message>
        <source>Write a copy of the bundled example, with inputs for every learner</source>
        <translation>Eine Kopie des mitgelieferten Beispiels schreiben, mit Eingaben für jedes Lernverfahren</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Query: %1</source>
        <translation>Anfrage: %1</translation>
    </message>
    <message>
        <source>Exemplars: %1</source>
        <translation>Beispieltexte: %1</translation>
    </message>
    <message>
        <source> (excluded)</source>
        <translation> (ausgeschlossen)</translation>
    </message>
    <message>
        <source> (another sense)</source>
        <translation> (andere Bedeutung)</translation>
    </message>
    <message>
        <source>Distribution, with the telling words:</source>
        <translation>Verteilung, mit den bezeichnenden Wörtern:</translation>
    </message>
    <message>
        <source>%1 (summed)</source>
        <translation>%1 (summiert)</translation>
    </message>
    <message>
        <source>Show a class&apos;s query and exemplars, and the classes whose texts they resemble</source>
        <translation>Anfrage und Beispieltexte einer Klasse zeigen, dazu die Klassen, deren Texten sie ähneln</translation>
    </message>
    <message>
        <source>The other ontology</source>
        <translation>Die andere Ontologie</translation>
    </message>
    <message>
        <source>A class of the other ontology</source>
        <translation>Eine Klasse der anderen Ontologie</translation>
    </message>
    <message>
        <source>CLASS is a class of FILE</source>
        <translation>CLASS ist eine Klasse aus FILE</translation>
    </message>
    <message>
        <source>Nothing was written. --skip-conflicts records the rest.</source>
        <translation>Nichts wurde geschrieben. --skip-conflicts hält den Rest fest.</translation>
    </message>
    <message>
        <source>The file to write, instead of printing it; with commas if it ends in .csv, else tabs</source>
        <translation>Die zu schreibende Datei, statt sie auszugeben; mit Kommas bei der Endung .csv, sonst mit Tabulatoren</translation>
    </message>
    <message>
        <source>Hand on the accepted axioms, a report of the review, or the open proposals</source>
        <translation>Die angenommenen Axiome, einen Bericht der Begutachtung oder die offenen Vorschläge weitergeben</translation>
    </message>
    <message>
        <source>Write the accepted axioms as an ontology of their own</source>
        <translation>Die angenommenen Axiome als eigene Ontologie schreiben</translation>
    </message>
    <message>
        <source>The module’s IRI; without it, the ontology’s with /accepted</source>
        <translation>Die IRI des Moduls; ohne Angabe die der Ontologie mit /accepted</translation>
    </message>
    <message>
        <source>Write the accepted axioms as a ROBOT template</source>
        <translation>Die angenommenen Axiome als ROBOT-Template schreiben</translation>
    </message>
    <message>
        <source>The file to write, instead of printing it</source>
        <translation>Die zu schreibende Datei, statt sie auszugeben</translation>
    </message>
    <message>
        <source>Write the open proposals as a table, for verdicts to be filled in</source>
        <translation>Die offenen Vorschläge als Tabelle schreiben, in die sich Urteile eintragen lassen</translation>
    </message>
    <message>
        <source>Record the verdicts that were filled into a table from `export queue`</source>
        <translation>Die Urteile festhalten, die in eine Tabelle aus `export queue` eingetragen wurden</translation>
    </message>
    <message>
        <source>A table with the columns id and verdict, and perhaps rationale</source>
        <translation>Eine Tabelle mit den Spalten id und verdict, wahlweise auch rationale</translation>
    </message>
    <message>
        <source>Who filled it in: a name, or an ORCID as an IRI</source>
        <translation>Wer sie ausgefüllt hat: ein Name oder eine ORCID als IRI</translation>
    </message>
    <message>
        <source>The table’s encoding if it is not Unicode, such as windows-1252</source>
        <translation>Die Kodierung der Tabelle, wenn sie nicht Unicode ist, etwa windows-1252</translation>
    </message>
    <message>
        <source>--min-confidence takes a number from 0 to 1.</source>
        <translation>--min-confidence nimmt eine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>--hierarchy takes asserted, inferred or learned.</source>
        <translation>--hierarchy nimmt asserted, inferred oder learned.</translation>
    </message>
    <message>
        <source>--hierarchy learned needs a run file.</source>
        <translation>--hierarchy learned braucht eine Laufdatei.</translation>
    </message>
    <message>
        <source>“%1” does not lie below the root.</source>
        <translation>„%1“ liegt nicht unter der Wurzel.</translation>
    </message>
    <message>
        <source>The figure: .svg, .png or .dot</source>
        <translation>Die Abbildung: .svg, .png oder .dot</translation>
    </message>
    <message>
        <source>Draw the class hierarchy, with the open proposals of a run</source>
        <translation>Die Klassenhierarchie zeichnen, mit den offenen Vorschlägen eines Laufs</translation>
    </message>
    <message>
        <source>A run file</source>
        <translation>Eine Laufdatei</translation>
    </message>
    <message>
        <source>asserted (default), inferred, or learned: only what the run is about</source>
        <translation>asserted (Vorgabe), inferred oder learned: nur das, wovon der Lauf handelt</translation>
    </message>
    <message>
        <source>Draw only the branch of this class or term</source>
        <translation>Nur den Zweig dieser Klasse oder dieses Begriffs zeichnen</translation>
    </message>
    <message>
        <source>Open so many levels. Default: as much as stays legible.</source>
        <translation>So viele Ebenen öffnen. Vorgabe: so viel, wie lesbar bleibt.</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Jede Ebene öffnen</translation>
    </message>
    <message>
        <source>Show all children of this class</source>
        <translation>Alle Unterklassen dieser Klasse zeigen</translation>
    </message>
    <message>
        <source>Hide what lies below this class</source>
        <translation>Verbergen, was unter dieser Klasse liegt</translation>
    </message>
    <message>
        <source>Leave out weaker proposals; from 0 to 1</source>
        <translation>Schwächere Vorschläge auslassen; von 0 bis 1</translation>
    </message>
    <message>
        <source>Add the layer of disjointness</source>
        <translation>Die Schicht der Disjunktheit hinzufügen</translation>
    </message>
    <message>
        <source>Add the layer of relations</source>
        <translation>Die Schicht der Relationen hinzufügen</translation>
    </message>
    <message>
        <source>Use the colours of the dark theme</source>
        <translation>Die Farben des dunklen Designs verwenden</translation>
    </message>
    <message>
        <source>--locate takes IRI=PATH with an IRI that the ontology imports, not “%1”.</source>
        <translation>--locate nimmt IRI=PATH mit einer IRI, die die Ontologie importiert, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 is no missing import of the ontology.</source>
        <translation>%1 ist kein fehlender Import der Ontologie.</translation>
    </message>
    <message>
        <source>%1 is already there.</source>
        <translation>%1 ist schon vorhanden.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Stored as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>read	%1	%2</source>
        <translation>read	%1	%2</translation>
    </message>
    <message>
        <source>missing	%1	%2</source>
        <translation>missing	%1	%2</translation>
    </message>
    <message>
        <source>The ontology imports nothing.</source>
        <translation>Die Ontologie importiert nichts.</translation>
    </message>
    <message>
        <source>List an ontology&apos;s imports, and supply missing ones</source>
        <translation>Die Importe einer Ontologie auflisten und fehlende beschaffen</translation>
    </message>
    <message>
        <source>Enter a local file for this import in catalog-v001.xml</source>
        <translation>Für diesen Import eine lokale Datei in catalog-v001.xml eintragen</translation>
    </message>
    <message>
        <source>Fetch this missing import into imports/ and enter it in catalog-v001.xml</source>
        <translation>Diesen fehlenden Import nach imports/ holen und in catalog-v001.xml eintragen</translation>
    </message>
    <message>
        <source>Ontology: %1</source>
        <translation>Ontologie: %1</translation>
    </message>
    <message>
        <source>(no IRI)</source>
        <translation>(keine IRI)</translation>
    </message>
    <message>
        <source>Syntax:   %1</source>
        <translation>Syntax:    %1</translation>
    </message>
    <message>
        <source>Triples:  %L1</source>
        <translation>Tripel:    %L1</translation>
    </message>
    <message>
        <source>Classes:  %L1</source>
        <translation>Klassen:   %L1</translation>
    </message>
    <message>
        <source>Imports:  %1 read, %2 missing</source>
        <translation>Importe:   %1 gelesen, %2 fehlend</translation>
    </message>
    <message>
        <source>Open an ontology and say what it holds</source>
        <translation>Eine Ontologie öffnen und sagen, was sie enthält</translation>
    </message>
    <message>
        <source>List the key phrases of some documents, best first</source>
        <translation>Die Schlüsselphrasen von Dokumenten auflisten, die besten zuerst</translation>
    </message>
    <message>
        <source>One list for each document, instead of one for all</source>
        <translation>Eine Liste je Dokument statt einer für alle</translation>
    </message>
    <message>
        <source>How many phrases a list has; 0 for all. Default: 200, or 10 per document.</source>
        <translation>Wie viele Phrasen eine Liste hat; 0 für alle. Vorgabe: 200, oder 10 je Dokument.</translation>
    </message>
    <message>
        <source>Add a column with the class of this ontology that a phrase names</source>
        <translation>Eine Spalte mit der Klasse dieser Ontologie ergänzen, die eine Phrase benennt</translation>
    </message>
    <message>
        <source>A model from `train keyphrases`, instead of the built-in one</source>
        <translation>Ein Modell aus `train keyphrases` statt des eingebauten</translation>
    </message>
    <message>
        <source>The table to write</source>
        <translation>Die zu schreibende Tabelle</translation>
    </message>
    <message>
        <source>Without a table: the majority set of the annotations in the ontology, in percent.</source>
        <translation>Ohne Tabelle: die Mehrheitsmenge der Annotationen in der Ontologie, in Prozent.</translation>
    </message>
    <message>
        <source>The ontology; or a folder with one folder an ontology, each with ontology.ttl and pairs-closed.tsv</source>
        <translation>Die Ontologie; oder ein Ordner mit einem Ordner je Ontologie, jeweils mit ontology.ttl und pairs-closed.tsv</translation>
    </message>
    <message>
        <source>Take the labels from a table with the columns %1 and label (+ or -)</source>
        <translation>Die Labels einer Tabelle mit den Spalten %1 und label (+ oder -) entnehmen</translation>
    </message>
    <message>
        <source>The labels come from a folder, from --pairs or from a majority set. Give only one of them.</source>
        <translation>Die Labels stammen aus einem Ordner, aus --pairs oder aus einer Mehrheitsmenge. Geben Sie nur eines davon an.</translation>
    </message>
    <message>
        <source>The option “pairs” takes the path of a table.</source>
        <translation>Die Option „pairs“ nimmt den Pfad einer Tabelle.</translation>
    </message>
    <message>
        <source>Give a table with --pairs, or an ontology with annotations.</source>
        <translation>Geben Sie mit --pairs eine Tabelle an, oder eine Ontologie mit Annotationen.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n proposal(s).</source>
        <translation>
            <numerusform>%n Vorschlag erstellt.</numerusform>
            <numerusform>%n Vorschläge erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not run. %2</source>
        <translation>%1: nicht gelaufen. %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 made %n proposal(s).</source>
        <translation>
            <numerusform>%1: %n Vorschlag erstellt.</numerusform>
            <numerusform>%1: %n Vorschläge erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1: fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>No learner gave a result, so nothing was written.</source>
        <translation>Kein Lernverfahren lieferte ein Ergebnis, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Propose axioms for an ontology</source>
        <translation>Axiome für eine Ontologie vorschlagen</translation>
    </message>
    <message>
        <source>The run file to write, instead of printing it</source>
        <translation>Die zu schreibende Laufdatei, statt sie auszugeben</translation>
    </message>
    <message>
        <source>%1 May be repeated.</source>
        <translation>%1 Wiederholbar.</translation>
    </message>
    <message>
        <source>%1 Any of %2; may be repeated.</source>
        <translation>%1 Beliebige aus %2; wiederholbar.</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Vorgabe: %2.</translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1 %2: %3.</translation>
    </message>
    <message>
        <source>Learns axioms for OWL ontologies and records the decisions on them.</source>
        <translation>Lernt Axiome für OWL-Ontologien und hält die Entscheidungen darüber fest.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>BEZEICHNUNG</translation>
    </message>
    <message>
        <source>SYNOPSIS</source>
        <translation>ÜBERSICHT</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>BESCHREIBUNG</translation>
    </message>
    <message>
        <source>Does the work of the Axiomat workbench without a display. Results go to standard output, and warnings and progress to standard error.</source>
        <translation>Erledigt die Arbeit der Axiomat-Werkbank ohne Bildschirm. Ergebnisse gehen an die Standardausgabe, Warnungen und Fortschritt an die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>BEFEHLE</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <translation>EXIT-STATUS</translation>
    </message>
    <message>
        <source>The work is done.</source>
        <translation>Die Arbeit ist erledigt.</translation>
    </message>
    <message>
        <source>A check found a fault, or a conflict was refused.</source>
        <translation>Eine Prüfung fand einen Fehler, oder ein Konflikt wurde zurückgewiesen.</translation>
    </message>
    <message>
        <source>The usage or an input is bad.</source>
        <translation>Der Aufruf oder eine Eingabe ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The work was interrupted.</source>
        <translation>Die Arbeit wurde unterbrochen.</translation>
    </message>
    <message>
        <source>SEE ALSO</source>
        <translation>SIEHE AUCH</translation>
    </message>
    <message>
        <source>--format is either sssom or alignment.</source>
        <translation>--format ist entweder sssom oder alignment.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln mapping(s) to review.</source>
        <translation>
            <numerusform>%Ln Zuordnung zum Begutachten importiert.</numerusform>
            <numerusform>%Ln Zuordnungen zum Begutachten importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded %Ln rejection(s).</source>
        <translation>
            <numerusform>%Ln Ablehnung festgehalten.</numerusform>
            <numerusform>%Ln Ablehnungen festgehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong (%L1)</source>
        <translation>Falsch (%L1)</translation>
    </message>
    <message>
        <source>Missed (%L1)</source>
        <translation>Verfehlt (%L1)</translation>
    </message>
    <message>
        <source>SSSOM, an Alignment, or a table with the columns source and target</source>
        <translation>SSSOM, ein Alignment oder eine Tabelle mit den Spalten source und target</translation>
    </message>
    <message>
        <source>The other ontology, for its labels and to check its entities</source>
        <translation>Die andere Ontologie, für ihre Labels und zur Prüfung ihrer Entitäten</translation>
    </message>
    <message>
        <source>A run file or mapping file to take instead of the decisions in FILE</source>
        <translation>Eine Lauf- oder Zuordnungsdatei anstelle der Entscheidungen in FILE</translation>
    </message>
    <message>
        <source>Exchange mappings with other tools, and measure them</source>
        <translation>Zuordnungen mit anderen Werkzeugen austauschen und messen</translation>
    </message>
    <message>
        <source>Turn another matcher&apos;s output into a run to review</source>
        <translation>Aus der Ausgabe eines anderen Matchers einen Lauf zum Begutachten machen</translation>
    </message>
    <message>
        <source>Record the negated rows in FILE as rejections by this reviewer</source>
        <translation>Die verneinten Zeilen in FILE als Ablehnungen dieses Gutachters festhalten</translation>
    </message>
    <message>
        <source>Write mappings as SSSOM or in the Alignment format</source>
        <translation>Zuordnungen als SSSOM oder im Alignment-Format schreiben</translation>
    </message>
    <message>
        <source>sssom or alignment; without it, alignment for a name in .rdf or .xml</source>
        <translation>sssom oder alignment; ohne Angabe alignment bei einem Namen auf .rdf oder .xml</translation>
    </message>
    <message>
        <source>The licence that SSSOM states</source>
        <translation>Die Lizenz, die SSSOM nennt</translation>
    </message>
    <message>
        <source>The name of the SSSOM mapping set; without it, one made from the content</source>
        <translation>Der Name der SSSOM-Zuordnungsmenge; ohne Angabe wird er aus dem Inhalt gebildet</translation>
    </message>
    <message>
        <source>Measure mappings against a reference</source>
        <translation>Zuordnungen an einer Referenz messen</translation>
    </message>
    <message>
        <source>List the wrong and the missed pairs</source>
        <translation>Die falschen und die verfehlten Paare auflisten</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>The class has fewer than two children, so there is no pair.</source>
        <translation>Die Klasse hat weniger als zwei Unterklassen, also gibt es kein Paar.</translation>
    </message>
    <message>
        <source>Show which children of a class are disjoint, and how likely the open pairs are</source>
        <translation>Zeigen, welche Unterklassen einer Klasse disjunkt sind und wie wahrscheinlich es die offenen Paare sind</translation>
    </message>
    <message>
        <source>The parent, by name or IRI. Default: the top classes.</source>
        <translation>Die Oberklasse, per Name oder IRI. Vorgabe: die obersten Klassen.</translation>
    </message>
    <message>
        <source>Also write the open pairs as a run file for `decide`</source>
        <translation>Die offenen Paare auch als Laufdatei für `decide` schreiben</translation>
    </message>
    <message>
        <source>--count must be a whole number from 1 to %1.</source>
        <translation>--count muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>Nothing is near it.</source>
        <translation>Nichts liegt in der Nähe.</translation>
    </message>
    <message>
        <source>List the classes of another ontology that are nearest to a class</source>
        <translation>Die Klassen einer anderen Ontologie auflisten, die einer Klasse am nächsten liegen</translation>
    </message>
    <message>
        <source>One or more classes, by name or IRI</source>
        <translation>Eine oder mehrere Klassen, per Name oder IRI</translation>
    </message>
    <message>
        <source>The classes are the target’s, and the answers FILE’s</source>
        <translation>Die Klassen stammen aus dem Ziel, die Antworten aus FILE</translation>
    </message>
    <message>
        <source>Answer only with classes that have no subclasses</source>
        <translation>Nur mit Klassen ohne Unterklassen antworten</translation>
    </message>
    <message>
        <source>How many answers for each class. Default: 10.</source>
        <translation>Wie viele Antworten je Klasse. Vorgabe: 10.</translation>
    </message>
    <message>
        <source>Also write a run file, from which `decide` accepts answers</source>
        <translation>Auch eine Laufdatei schreiben, aus der `decide` Antworten annimmt</translation>
    </message>
    <message>
        <source>%1 must be carries, lacks, anti or none.</source>
        <translation>%1 muss carries, lacks, anti oder none sein.</translation>
    </message>
    <message>
        <source>Name the classes to tag.</source>
        <translation>Nennen Sie die Klassen, die ein Tag erhalten sollen.</translation>
    </message>
    <message>
        <source>none removes the tag.</source>
        <translation>none entfernt das Tag.</translation>
    </message>
    <message>
        <source>List or set the OntoClean unity and identity tags of classes</source>
        <translation>Die OntoClean-Tags für Einheit und Identität von Klassen auflisten oder setzen</translation>
    </message>
    <message>
        <source>The classes, by name or IRI</source>
        <translation>Die Klassen, per Name oder IRI</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Annahmequote</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>All learners</source>
        <translation>Alle Lernverfahren</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>The ontology holds no decisions, and no given run has an open proposal.</source>
        <translation>Die Ontologie enthält keine Entscheidungen, und kein genannter Lauf hat einen offenen Vorschlag.</translation>
    </message>
    <message>
        <source>Count decisions and open proposals, by learner and by confidence</source>
        <translation>Entscheidungen und offene Vorschläge zählen, nach Lernverfahren und nach Konfidenz</translation>
    </message>
    <message>
        <source>Run files whose open proposals count too</source>
        <translation>Laufdateien, deren offene Vorschläge mitzählen</translation>
    </message>
    <message>
        <source>Give either --output or --clear.</source>
        <translation>Geben Sie entweder --output oder --clear an.</translation>
    </message>
    <message>
        <source>The queue is empty now.</source>
        <translation>Die Warteschlange ist jetzt leer.</translation>
    </message>
    <message>
        <source>Proposals still open: %1.</source>
        <translation>Noch offene Vorschläge: %1.</translation>
    </message>
    <message>
        <source>Write the open proposals that the workbench keeps for an ontology as a run file</source>
        <translation>Die offenen Vorschläge, die die Werkbank zu einer Ontologie aufbewahrt, als Laufdatei schreiben</translation>
    </message>
    <message>
        <source>Forget them instead; decisions stay</source>
        <translation>Sie stattdessen verwerfen; Entscheidungen bleiben</translation>
    </message>
    <message>
        <source>The rating must be highly-related, related, not-related or none.</source>
        <translation>Die Bewertung muss highly-related, related, not-related oder none sein.</translation>
    </message>
    <message>
        <source>Record how related you find two classes</source>
        <translation>Festhalten, für wie verwandt Sie zwei Klassen halten</translation>
    </message>
    <message>
        <source>A class, by name or IRI</source>
        <translation>Eine Klasse, per Name oder IRI</translation>
    </message>
    <message>
        <source>The other class</source>
        <translation>Die andere Klasse</translation>
    </message>
    <message>
        <source>highly-related, related or not-related; none takes your rating back</source>
        <translation>highly-related, related oder not-related; none nimmt Ihre Bewertung zurück</translation>
    </message>
    <message>
        <source>Who rates: a name, or an ORCID as an IRI</source>
        <translation>Wer bewertet: ein Name oder eine ORCID als IRI</translation>
    </message>
    <message>
        <source>List the rated pairs of classes, with the mean of their ratings</source>
        <translation>Die bewerteten Klassenpaare mit dem Mittel ihrer Bewertungen auflisten</translation>
    </message>
    <message>
        <source>builtin (the default), or konclude for all of OWL 2 DL</source>
        <translation>builtin (Vorgabe) oder konclude für ganz OWL 2 DL</translation>
    </message>
    <message>
        <source>The seconds that Konclude gets; %1 by default</source>
        <translation>Die Sekunden, die Konclude erhält; Vorgabe: %1</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 up, not “%3”.</source>
        <translation>%1 nimmt eine ganze Zahl ab %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>--reasoner takes builtin or konclude, not “%1”.</source>
        <translation>--reasoner nimmt builtin oder konclude, nicht „%1“.</translation>
    </message>
    <message>
        <source>--time-limit needs --reasoner konclude.</source>
        <translation>--time-limit braucht --reasoner konclude.</translation>
    </message>
    <message>
        <source>Not explained: %1 %2</source>
        <translation>Nicht erklärt: %1 %2</translation>
    </message>
    <message>
        <source>%1; to retract it, reopen %2</source>
        <translation>%1; zum Zurückziehen: reopen %2</translation>
    </message>
    <message>
        <source>The ontology is inconsistent, so it has no inferred hierarchy. `check` says why.</source>
        <translation>Die Ontologie ist inkonsistent und hat daher keine abgeleitete Hierarchie. `check` sagt, warum.</translation>
    </message>
    <message>
        <source>The check was incomplete, so it may have missed faults. Ignored, or used only in part: %1.</source>
        <translation>Die Prüfung war unvollständig und kann Fehler übersehen haben. Ignoriert oder nur teilweise verwendet: %1.</translation>
    </message>
    <message>
        <source>No unsaved work was left on this file.</source>
        <translation>An dieser Datei blieb keine Arbeit ungespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Restored and saved %n decision(s).</source>
        <translation>
            <numerusform>%n Entscheidung wiederhergestellt und gespeichert.</numerusform>
            <numerusform>%n Entscheidungen wiederhergestellt und gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the work that a workbench left unsaved when it crashed or was killed</source>
        <translation>Die Arbeit speichern, die eine abgestürzte oder abgebrochene Werkbank ungespeichert ließ</translation>
    </message>
    <message>
        <source>Delete that work instead</source>
        <translation>Diese Arbeit stattdessen löschen</translation>
    </message>
    <message numerus="yes">
        <source>Reopened %n proposal(s).</source>
        <translation>
            <numerusform>%n Vorschlag ist wieder offen.</numerusform>
            <numerusform>%n Vorschläge sind wieder offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take back decisions, with the axioms that they brought</source>
        <translation>Entscheidungen samt ihren Axiomen zurücknehmen</translation>
    </message>
    <message>
        <source>The ids that `decisions` lists</source>
        <translation>Die IDs, die `decisions` auflistet</translation>
    </message>
    <message>
        <source>The method of this run does not learn from answers, so its confidences stay.</source>
        <translation>Die Methode dieses Laufs lernt nicht aus Antworten, daher bleiben seine Konfidenzen.</translation>
    </message>
    <message>
        <source>Rate the open proposals of a run anew, after the answers in the ontology</source>
        <translation>Die offenen Vorschläge eines Laufs nach den Antworten in der Ontologie neu bewerten</translation>
    </message>
    <message>
        <source>The run file to write, instead of printing it; may be RUN itself</source>
        <translation>Die zu schreibende Laufdatei, statt sie auszugeben; darf RUN selbst sein</translation>
    </message>
    <message>
        <source>Rate the pairs in a table</source>
        <translation>Die Paare einer Tabelle bewerten</translation>
    </message>
    <message>
        <source>A table with the columns %1</source>
        <translation>Eine Tabelle mit den Spalten %1</translation>
    </message>
    <message>
        <source>Give each pair a confidence; 0.5 or more means yes</source>
        <translation>Jedem Paar eine Konfidenz geben; 0.5 oder mehr heißt ja</translation>
    </message>
    <message>
        <source>The table to write, instead of printing it</source>
        <translation>Die zu schreibende Tabelle, statt sie auszugeben</translation>
    </message>
    <message>
        <source>The name of the source</source>
        <translation>Der Name der Quelle</translation>
    </message>
    <message>
        <source>Add a source, or replace the one of that name</source>
        <translation>Eine Quelle hinzufügen oder die gleichnamige ersetzen</translation>
    </message>
    <message>
        <source>Give an ontology or --terms.</source>
        <translation>Geben Sie eine Ontologie oder --terms an.</translation>
    </message>
    <message>
        <source>Write the pages on some names as JSON Lines, to use as a corpus</source>
        <translation>Die Seiten zu einigen Namen als JSON Lines schreiben, zur Verwendung als Korpus</translation>
    </message>
    <message>
        <source>An ontology, whose classes are looked up</source>
        <translation>Eine Ontologie, deren Klassen nachgeschlagen werden</translation>
    </message>
    <message>
        <source>A file with one term a line</source>
        <translation>Eine Datei mit einem Begriff je Zeile</translation>
    </message>
    <message>
        <source>Set up wikis, search engines and indexes as remote sources of evidence</source>
        <translation>Wikis, Suchmaschinen und Indizes als externe Quellen für Belege einrichten</translation>
    </message>
    <message>
        <source>List the sources</source>
        <translation>Die Quellen auflisten</translation>
    </message>
    <message>
        <source>Look up the word “water”, to see whether a source works</source>
        <translation>Das Wort „water“ nachschlagen, um zu sehen, ob eine Quelle funktioniert</translation>
    </message>
    <message>
        <source>Load documents into the index of an OpenSearch source</source>
        <translation>Dokumente in den Index einer OpenSearch-Quelle laden</translation>
    </message>
    <message>
        <source>Delete the saved replies of a source</source>
        <translation>Die gespeicherten Antworten einer Quelle löschen</translation>
    </message>
    <message>
        <source>Delete a source and its saved replies</source>
        <translation>Eine Quelle und ihre gespeicherten Antworten löschen</translation>
    </message>
    <message>
        <source>What is asked about each pair; disjoint by default</source>
        <translation>Was zu jedem Paar gefragt wird; Vorgabe: disjoint</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>What made it hard, as `study tags` lists; may be repeated</source>
        <translation>Was es schwer machte, wie `study tags` es auflistet; wiederholbar</translation>
    </message>
    <message>
        <source>The file to write, instead of printing</source>
        <translation>Die zu schreibende Datei, statt sie auszugeben</translation>
    </message>
    <message>
        <source>A table is no packet. Choose another path for the output.</source>
        <translation>Eine Tabelle ist kein Paket. Wählen Sie für die Ausgabe einen anderen Pfad.</translation>
    </message>
    <message>
        <source>Have people annotate pairs of classes, and make a gold set of their answers</source>
        <translation>Klassenpaare annotieren lassen und aus den Antworten einen Goldstandard bilden</translation>
    </message>
    <message>
        <source>The file has no such answer to take back.</source>
        <translation>Die Datei enthält keine solche Antwort zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 was not merged. %2</source>
        <translation>%1 wurde nicht zusammengeführt. %2</translation>
    </message>
    <message>
        <source>The other class; for is-a, the more general one</source>
        <translation>Die andere Klasse; bei is-a die allgemeinere</translation>
    </message>
    <message>
        <source>yes, no or unknown; none takes the answer back</source>
        <translation>yes, no oder unknown; none nimmt die Antwort zurück</translation>
    </message>
    <message>
        <source>Record your vote on one pair in the ontology</source>
        <translation>Ihre Stimme zu einem Paar in der Ontologie festhalten</translation>
    </message>
    <message>
        <source>Who answers: a name, or an ORCID as an IRI</source>
        <translation>Wer antwortet: ein Name oder eine ORCID als IRI</translation>
    </message>
    <message>
        <source>Record the answers of returned packets and tables in the ontology</source>
        <translation>Die Antworten zurückgesandter Pakete und Tabellen in der Ontologie festhalten</translation>
    </message>
    <message>
        <source>Packets, and tables of votes or gold pairs</source>
        <translation>Pakete sowie Tabellen mit Stimmen oder Goldpaaren</translation>
    </message>
    <message>
        <source>Whose answers, for a table that does not say</source>
        <translation>Wessen Antworten, wenn die Tabelle es nicht sagt</translation>
    </message>
    <message>
        <source>Say what would be merged, and write nothing</source>
        <translation>Sagen, was zusammengeführt würde, und nichts schreiben</translation>
    </message>
    <message>
        <source>Settle a pair as its adjudicator; the votes stay</source>
        <translation>Ein Paar per Schiedsspruch entscheiden; die Stimmen bleiben</translation>
    </message>
    <message>
        <source>Who rules: a name, or an ORCID as an IRI</source>
        <translation>Wer den Schiedsspruch fällt: ein Name oder eine ORCID als IRI</translation>
    </message>
    <message>
        <source>List every vote and ruling</source>
        <translation>Alle Stimmen und Schiedssprüche auflisten</translation>
    </message>
    <message>
        <source>Only the answers to this question</source>
        <translation>Nur die Antworten auf diese Frage</translation>
    </message>
    <message>
        <source>List the kinds of confusion, which are hints and tags for rationales</source>
        <translation>Die Arten der Verwechslung auflisten, die als Hinweise und als Tags für Begründungen dienen</translation>
    </message>
    <message>
        <source>Say how many pairs to draw with --siblings, --random or --uncertain.</source>
        <translation>Sagen Sie mit --siblings, --random oder --uncertain, wie viele Paare gezogen werden.</translation>
    </message>
    <message>
        <source>Give either the number of --annotators, or each --annotator by name.</source>
        <translation>Geben Sie entweder die Zahl der --annotators oder jeden --annotator mit Namen an.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>%1, a kind of %2</source>
        <translation>%1, eine Art von %2</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>Answer y (yes), n (no) or ? (unknown), with a reason after it if you like. b goes back, an empty line skips, q quits. Each answer is saved at once.</source>
        <translation>Antworten Sie y (ja), n (nein) oder ? (unbekannt), gern mit einem Grund dahinter. b geht zurück, eine leere Zeile überspringt, q beendet. Jede Antwort wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>The items of this packet are 1 to %1.</source>
        <translation>Die Einträge dieses Pakets reichen von 1 bis %1.</translation>
    </message>
    <message>
        <source>Give both the ITEM and the ANSWER.</source>
        <translation>Geben Sie sowohl ITEM als auch ANSWER an.</translation>
    </message>
    <message>
        <source>Answered: %L1 of %L2.</source>
        <translation>Beantwortet: %L1 von %L2.</translation>
    </message>
    <message>
        <source>The same seed gives the same result; 1 by default</source>
        <translation>Derselbe Seed ergibt dasselbe Ergebnis; Vorgabe: 1</translation>
    </message>
    <message>
        <source>The packet file</source>
        <translation>Die Paketdatei</translation>
    </message>
    <message>
        <source>Draw pairs of classes to annotate</source>
        <translation>Klassenpaare zum Annotieren ziehen</translation>
    </message>
    <message>
        <source>How many pairs with a common parent</source>
        <translation>Wie viele Paare mit gemeinsamer Oberklasse</translation>
    </message>
    <message>
        <source>How many pairs of any two classes</source>
        <translation>Wie viele Paare aus zwei beliebigen Klassen</translation>
    </message>
    <message>
        <source>How many pairs that the model is least sure of</source>
        <translation>Wie viele Paare, bei denen das Modell am unsichersten ist</translation>
    </message>
    <message>
        <source>Only this class and those below it</source>
        <translation>Nur diese Klasse und die darunter</translation>
    </message>
    <message>
        <source>Leave out the pairs that have an answer</source>
        <translation>Die schon beantworteten Paare auslassen</translation>
    </message>
    <message>
        <source>The model for --uncertain, instead of the default</source>
        <translation>Das Modell für --uncertain anstelle der Vorgabe</translation>
    </message>
    <message>
        <source>Share a sample out among annotators, a packet file for each</source>
        <translation>Eine Stichprobe auf Annotatoren verteilen, mit je einer Paketdatei</translation>
    </message>
    <message>
        <source>A table with the columns class1 and class2, as `sample` writes</source>
        <translation>Eine Tabelle mit den Spalten class1 und class2, wie `sample` sie schreibt</translation>
    </message>
    <message>
        <source>Where the packets go</source>
        <translation>Wohin die Pakete kommen</translation>
    </message>
    <message>
        <source>How many annotators, named annotator-1 and so on</source>
        <translation>Wie viele Annotatoren, benannt annotator-1 und so weiter</translation>
    </message>
    <message>
        <source>An annotator’s name; may be repeated</source>
        <translation>Der Name eines Annotators; wiederholbar</translation>
    </message>
    <message>
        <source>How many annotators get each pair; 3 by default</source>
        <translation>Wie viele Annotatoren jedes Paar erhalten; Vorgabe: 3</translation>
    </message>
    <message>
        <source>What is asked, if not what the sample was drawn for</source>
        <translation>Was gefragt wird, wenn nicht das, wofür die Stichprobe gezogen wurde</translation>
    </message>
    <message>
        <source>The language of labels and definitions; may be repeated</source>
        <translation>Die Sprache der Labels und Definitionen; wiederholbar</translation>
    </message>
    <message>
        <source>List a packet as a table, which can be filled in and merged too</source>
        <translation>Ein Paket als Tabelle auflisten, die sich ebenfalls ausfüllen und zusammenführen lässt</translation>
    </message>
    <message>
        <source>Answer a packet: pair after pair, or the one ITEM</source>
        <translation>Ein Paket beantworten: Paar für Paar oder nur ITEM</translation>
    </message>
    <message>
        <source>The number of a pair in the packet</source>
        <translation>Die Nummer eines Paars im Paket</translation>
    </message>
    <message>
        <source>yes, no or unknown</source>
        <translation>yes, no oder unknown</translation>
    </message>
    <message>
        <source>--majority must be 50 or 100.</source>
        <translation>--majority muss 50 oder 100 sein.</translation>
    </message>
    <message>
        <source>Nothing was written. Rule on the conflicts, or leave them out with --skip-conflicts.</source>
        <translation>Nichts wurde geschrieben. Entscheiden Sie die Konflikte per Schiedsspruch, oder lassen Sie sie mit --skip-conflicts aus.</translation>
    </message>
    <message>
        <source>Nothing was written. Pairs to assert: %L1. Entailed already: %L2.</source>
        <translation>Nichts wurde geschrieben. Einzutragende Paare: %L1. Folgen bereits: %L2.</translation>
    </message>
    <message>
        <source>Pairs asserted: %L1. Entailed already: %L2.</source>
        <translation>Eingetragene Paare: %L1. Folgen bereits: %L2.</translation>
    </message>
    <message>
        <source>The share of a pair’s votes that must agree; 50 by default</source>
        <translation>Der Anteil der Stimmen eines Paars, der übereinstimmen muss; Vorgabe: 50</translation>
    </message>
    <message>
        <source>Leave out the pairs with fewer votes and no ruling</source>
        <translation>Die Paare mit weniger Stimmen und ohne Schiedsspruch auslassen</translation>
    </message>
    <message>
        <source>Count each annotator’s votes</source>
        <translation>Die Stimmen jedes Annotators zählen</translation>
    </message>
    <message>
        <source>Measure how far the annotators agree</source>
        <translation>Messen, wie weit die Annotatoren übereinstimmen</translation>
    </message>
    <message>
        <source>List the pairs whose votes differ, with any ruling</source>
        <translation>Die Paare mit abweichenden Stimmen auflisten, samt etwaigem Schiedsspruch</translation>
    </message>
    <message>
        <source>Count the pairs of the 50% and 100% majority sets</source>
        <translation>Die Paare der 50%- und der 100%-Mehrheitsmenge zählen</translation>
    </message>
    <message>
        <source>List a majority set as labelled pairs for training</source>
        <translation>Eine Mehrheitsmenge als gelabelte Paare zum Trainieren auflisten</translation>
    </message>
    <message>
        <source>Assert the yes pairs of a majority set as axioms</source>
        <translation>Die Ja-Paare einer Mehrheitsmenge als Axiome eintragen</translation>
    </message>
    <message>
        <source>Leave out the pairs that conflict, and assert the rest</source>
        <translation>Die Paare mit Konflikt auslassen und den Rest eintragen</translation>
    </message>
    <message>
        <source>List the pairs and conflicts, and write nothing</source>
        <translation>Die Paare und Konflikte auflisten und nichts schreiben</translation>
    </message>
    <message>
        <source>The run has no unplaced term “%1”.</source>
        <translation>Der Lauf hat keinen nicht eingeordneten Begriff „%1“.</translation>
    </message>
    <message>
        <source>Write the taxonomy as a new ontology, in the syntax of the extension</source>
        <translation>Die Taxonomie als neue Ontologie schreiben, in der Syntax der Endung</translation>
    </message>
    <message>
        <source>The IRI of that ontology; without FILE, new classes are named after it</source>
        <translation>Die IRI dieser Ontologie; ohne FILE werden neue Klassen nach ihr benannt</translation>
    </message>
    <message>
        <source>The file exists, and may hold decisions. Give --owl another name.</source>
        <translation>Die Datei existiert und kann Entscheidungen enthalten. Geben Sie --owl einen anderen Namen.</translation>
    </message>
    <message>
        <source>The run file and the ontology need different names.</source>
        <translation>Die Laufdatei und die Ontologie brauchen verschiedene Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Found no convincing parent for %Ln term(s):</source>
        <translation>
            <numerusform>Kein überzeugender Oberbegriff für %Ln Begriff:</numerusform>
            <numerusform>Kein überzeugender Oberbegriff für %Ln Begriffe:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (perhaps under %2, %3%)</source>
        <translation>%1 (vielleicht unter %2, %3%)</translation>
    </message>
    <message>
        <source>… A run file lists all as “unplaced”.</source>
        <translation>… Eine Laufdatei listet alle unter „unplaced“ auf.</translation>
    </message>
    <message>
        <source>--property and --form are for relations, not for is-a edges.</source>
        <translation>--property und --form gelten für Relationen, nicht für Is-a-Kanten.</translation>
    </message>
    <message>
        <source>--parent and --place are for is-a edges, and proposal %1 is none.</source>
        <translation>--parent und --place gelten für Is-a-Kanten, und Vorschlag %1 ist keine.</translation>
    </message>
    <message>
        <source>“%1” has no candidate. Name its parent with --parent.</source>
        <translation>„%1“ hat keinen Kandidaten. Nennen Sie den Oberbegriff mit --parent.</translation>
    </message>
    <message>
        <source>The model file to write</source>
        <translation>Die zu schreibende Modelldatei</translation>
    </message>
    <message>
        <source>Whose examples these are; kept in the model</source>
        <translation>Von wem die Beispiele stammen; wird im Modell vermerkt</translation>
    </message>
    <message>
        <source>Train a model, and report how it does on held-out examples</source>
        <translation>Ein Modell trainieren und berichten, wie es auf zurückgehaltenen Beispielen abschneidet</translation>
    </message>
    <message>
        <source>Make a learner’s model from labelled examples</source>
        <translation>Das Modell eines Lernverfahrens aus gelabelten Beispielen erstellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open Ontology</source>
        <translation>Ontologie öffnen</translation>
    </message>
    <message>
        <source>Ontologies</source>
        <translation>Ontologien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Ontologies and annotation packets</source>
        <translation>Ontologien und Annotationspakete</translation>
    </message>
    <message>
        <source>Open Run File</source>
        <translation>Laufdatei öffnen</translation>
    </message>
    <message>
        <source>Run files</source>
        <translation>Laufdateien</translation>
    </message>
    <message>
        <source>Save Ontology As</source>
        <translation>Ontologie speichern unter</translation>
    </message>
    <message>
        <source>New Ontology</source>
        <translation>Neue Ontologie</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>The IRI of the ontology. Those of its classes will start with it.</source>
        <translation>Die IRI der Ontologie. Die IRIs ihrer Klassen werden damit beginnen.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Interface Language</source>
        <translation>Sprache der Oberfläche</translation>
    </message>
    <message>
        <source>The language changes when you next start Axiomat.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Axiomat.</translation>
    </message>
    <message>
        <source>I&amp;nterface Language</source>
        <translation>Sprache der &amp;Oberfläche</translation>
    </message>
    <message>
        <source>System Language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Learn and review the axioms that an ontology is missing.</source>
        <translation>Fehlende Axiome einer Ontologie lernen und begutachten.</translation>
    </message>
    <message>
        <source>The ontology or annotation packet to open.</source>
        <translation>Die zu öffnende Ontologie oder das Annotationspaket.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Tab-separated tables</source>
        <translation>Tabulatorgetrennte Tabellen</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile in %1 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Draw a Sample</source>
        <translation>Stichprobe ziehen</translation>
    </message>
    <message>
        <source>The same numbers and seed give the same pairs. They replace the present sample; answers are kept.</source>
        <translation>Dieselben Zahlen und derselbe Seed ergeben dieselben Paare. Sie ersetzen die jetzige Stichprobe; Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Pairs that the model rates nearest to 50%</source>
        <translation>Paare, die das Modell am nächsten an 50% bewertet</translation>
    </message>
    <message>
        <source>No model rates pairs for this question.</source>
        <translation>Kein Modell bewertet Paare für diese Frage.</translation>
    </message>
    <message>
        <source>The whole ontology</source>
        <translation>Die ganze Ontologie</translation>
    </message>
    <message>
        <source>&amp;Leave out pairs that have an answer</source>
        <translation>&amp;Beantwortete Paare auslassen</translation>
    </message>
    <message>
        <source>&amp;Sibling pairs</source>
        <translation>&amp;Geschwisterpaare</translation>
    </message>
    <message>
        <source>&amp;Random pairs</source>
        <translation>&amp;Zufällige Paare</translation>
    </message>
    <message>
        <source>Most &amp;uncertain pairs</source>
        <translation>&amp;Unsicherste Paare</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>&amp;Branch</source>
        <translation>Z&amp;weig</translation>
    </message>
    <message>
        <source>Make Packets</source>
        <translation>Pakete erstellen</translation>
    </message>
    <message numerus="yes">
        <source>Deals out the sample of %Ln pair(s), shuffled, as one file for each annotator. A packet opens without the ontology, and holds no scores or other votes.</source>
        <translation>
            <numerusform>Verteilt die Stichprobe von %Ln Paar als je eine Datei auf die Annotatoren. Ein Paket öffnet sich ohne die Ontologie und enthält weder Bewertungen noch andere Stimmen.</numerusform>
            <numerusform>Verteilt die Stichprobe von %Ln Paaren gemischt als je eine Datei auf die Annotatoren. Ein Paket öffnet sich ohne die Ontologie und enthält weder Bewertungen noch andere Stimmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Annotators</source>
        <translation>&amp;Annotatoren</translation>
    </message>
    <message>
        <source>How many, or their names with commas between</source>
        <translation>Ihre Zahl oder ihre Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>&amp;Votes a pair</source>
        <translation>&amp;Stimmen je Paar</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>Inkonsistent</translation>
    </message>
    <message>
        <source>The axioms contradict each other.</source>
        <translation>Die Axiome widersprechen einander.</translation>
    </message>
    <message numerus="yes">
        <source>What is said about %Ln individual(s) is contradictory.</source>
        <translation>
            <numerusform>Was über %Ln Individuum ausgesagt wird, ist widersprüchlich.</numerusform>
            <numerusform>Was über %Ln Individuen ausgesagt wird, ist widersprüchlich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsatisfiable class(es)</source>
        <translation>
            <numerusform>%Ln unerfüllbare Klasse</numerusform>
            <numerusform>%Ln unerfüllbare Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln root cause(s) and %1 derived. Repair the roots first.</source>
        <translation>
            <numerusform>%Ln Grundursache und %1 abgeleitete. Beheben Sie zuerst die Grundursache.</numerusform>
            <numerusform>%Ln Grundursachen und %1 abgeleitete. Beheben Sie zuerst die Grundursachen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Coherent</source>
        <translation>Kohärent</translation>
    </message>
    <message>
        <source>No fault found (incomplete check)</source>
        <translation>Kein Fehler gefunden (unvollständige Prüfung)</translation>
    </message>
    <message>
        <source>Checked by Konclude.</source>
        <translation>Von Konclude geprüft.</translation>
    </message>
    <message>
        <source>Checked by the built-in reasoner, with what Konclude found before the last additions.</source>
        <translation>Vom eingebauten Reasoner geprüft, samt dem, was Konclude vor den letzten Ergänzungen fand.</translation>
    </message>
    <message>
        <source>Checked by the built-in reasoner.</source>
        <translation>Vom eingebauten Reasoner geprüft.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Ignored in part or in full, so faults may be missed: %1.</source>
        <translation>Ganz oder teilweise ignoriert, sodass Fehler unentdeckt bleiben können: %1.</translation>
    </message>
    <message>
        <source>Konclude is checking…</source>
        <translation>Konclude prüft…</translation>
    </message>
    <message>
        <source>Not checked by Konclude: %1</source>
        <translation>Nicht von Konclude geprüft: %1</translation>
    </message>
    <message>
        <source>It runs again only when you ask.</source>
        <translation>Es läuft erst wieder, wenn Sie es verlangen.</translation>
    </message>
    <message>
        <source>A special case that covers %1 of %2 individuals.</source>
        <translation>Ein Sonderfall, der %1 von %2 Individuen umfasst.</translation>
    </message>
    <message>
        <source>What several classes share. It covers %1 of %2 individuals.</source>
        <translation>Was mehrere Klassen teilen. Es umfasst %1 von %2 Individuen.</translation>
    </message>
    <message>
        <source>A group of %1 like individuals among %2.</source>
        <translation>Eine Gruppe von %1 ähnlichen Individuen unter %2.</translation>
    </message>
    <message>
        <source>A whole of several classes, around %1 of %2 individuals.</source>
        <translation>Ein Ganzes aus mehreren Klassen, um %1 von %2 Individuen.</translation>
    </message>
    <message>
        <source>← %1</source>
        <translation>← %1</translation>
    </message>
    <message>
        <source>%1 →</source>
        <translation>%1 →</translation>
    </message>
    <message>
        <source>key class</source>
        <translation>Schlüsselklasse</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>fails: %1</source>
        <translation>verfehlt: %1</translation>
    </message>
    <message>
        <source>Nothing can be in this class.</source>
        <translation>Nichts kann in dieser Klasse sein.</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>The same as</source>
        <translation>Dasselbe wie</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>This only describes the members. Edit it to make it their definition.</source>
        <translation>Dies beschreibt die Mitglieder nur. Bearbeiten Sie es, um es zu ihrer Definition zu machen.</translation>
    </message>
    <message>
        <source>Individuals asserted to be in it: %1</source>
        <translation>Darin eingetragene Individuen: %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message>
        <source>Text of the document</source>
        <translation>Text des Dokuments</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The document has changed, and this sentence is gone: “%1”</source>
        <translation>Das Dokument hat sich geändert, und dieser Satz fehlt nun: „%1“</translation>
    </message>
    <message>
        <source>The document is long, so only a part of it is shown.</source>
        <translation>Das Dokument ist lang, daher wird nur ein Teil gezeigt.</translation>
    </message>
    <message>
        <source>The document is no longer in the file.</source>
        <translation>Das Dokument ist nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Nothing to count yet.</source>
        <translation>Noch nichts zu zählen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This fills as you accept and reject proposals.</source>
        <translation>Dies füllt sich, wenn Sie Vorschläge annehmen und ablehnen.</translation>
    </message>
    <message>
        <source>%1: %2 accepted</source>
        <translation>%1: %2 angenommen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Removes %Ln statement(s)</source>
        <translation>
            <numerusform>Entfernt %Ln Aussage</numerusform>
            <numerusform>Entfernt %Ln Aussagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %Ln statement(s)</source>
        <translation>
            <numerusform>Fügt %Ln Aussage hinzu</numerusform>
            <numerusform>Fügt %Ln Aussagen hinzu</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Add Object Property</source>
        <translation>Objekteigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Add Data Property</source>
        <translation>Dateneigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Add Annotation Property</source>
        <translation>Annotationseigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Add Individual</source>
        <translation>Individuum hinzufügen</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>It will be an instance of %1.</source>
        <translation>Es wird eine Instanz von %1.</translation>
    </message>
    <message>
        <source>It goes under %1.</source>
        <translation>Sie kommt unter %1.</translation>
    </message>
    <message>
        <source>Its IRI is the next in your ID range.</source>
        <translation>Die IRI ist die nächste in Ihrem ID-Bereich.</translation>
    </message>
    <message>
        <source>Its IRI follows the style of the ontology.</source>
        <translation>Die IRI folgt dem Stil der Ontologie.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>This changes the label. The IRI and the labels in other languages stay.</source>
        <translation>Dies ändert das Label. Die IRI und die Labels in anderen Sprachen bleiben.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Change IRI</source>
        <translation>IRI ändern</translation>
    </message>
    <message>
        <source>The IRI of “%1” changes wherever this file uses it, decisions included. Other files that use it are not changed.</source>
        <translation>Die IRI von „%1“ ändert sich überall in dieser Datei, auch in Entscheidungen. Andere Dateien, die sie verwenden, bleiben unverändert.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>&amp;IRI</source>
        <translation>&amp;IRI</translation>
    </message>
    <message>
        <source>Change the IRI of %1</source>
        <translation>IRI von %1 ändern</translation>
    </message>
    <message>
        <source>Move to Another Parent</source>
        <translation>Unter andere Oberklasse verschieben</translation>
    </message>
    <message>
        <source>“%1” moves with its subclasses. For the top level, give owl:Thing.</source>
        <translation>„%1“ wird samt Unterklassen verschoben. Für die oberste Ebene geben Sie owl:Thing an.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>&amp;New parent</source>
        <translation>&amp;Neue Oberklasse</translation>
    </message>
    <message>
        <source>&amp;Instead of</source>
        <translation>An&amp;stelle von</translation>
    </message>
    <message>
        <source>All its parents</source>
        <translation>Alle ihre Oberklassen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Deprecate</source>
        <translation>Als veraltet kennzeichnen</translation>
    </message>
    <message>
        <source>“%1” keeps its IRI and annotations, and loses its logical axioms. A replacement takes its place in the axioms of others.</source>
        <translation>„%1“ behält IRI und Annotationen und verliert die logischen Axiome. In den Axiomen anderer tritt ein Ersatz an die Stelle.</translation>
    </message>
    <message>
        <source>Re&amp;placement</source>
        <translation>&amp;Ersatz</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Grund</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Deprecate %1</source>
        <translation>%1 als veraltet kennzeichnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Make Primitive Siblings Disjoint</source>
        <translation>Primitive Geschwister disjunkt machen</translation>
    </message>
    <message>
        <source>Among “%1” and its siblings, defined and deprecated classes are left out.</source>
        <translation>Von „%1“ und den Geschwistern werden definierte und veraltete Klassen ausgelassen.</translation>
    </message>
    <message>
        <source>Make the siblings of %1 disjoint</source>
        <translation>Geschwister von %1 disjunkt machen</translation>
    </message>
    <message>
        <source>Ontology IRI</source>
        <translation>IRI der Ontologie</translation>
    </message>
    <message>
        <source>The IRIs of its classes and properties stay as they are.</source>
        <translation>Die IRIs ihrer Klassen und Eigenschaften bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>&amp;Version IRI</source>
        <translation>&amp;Versions-IRI</translation>
    </message>
    <message>
        <source>Change the IRI of the ontology</source>
        <translation>IRI der Ontologie ändern</translation>
    </message>
    <message>
        <source>Add Import</source>
        <translation>Import hinzufügen</translation>
    </message>
    <message>
        <source>Give the IRI of the other ontology. If its file is not found beside this one, you can locate or download it afterwards.</source>
        <translation>Geben Sie die IRI der anderen Ontologie an. Liegt ihre Datei nicht neben dieser, können Sie sie danach suchen oder herunterladen.</translation>
    </message>
    <message>
        <source>Add an import</source>
        <translation>Import hinzufügen</translation>
    </message>
    <message>
        <source>Write Manchester syntax, with single quotes around names that have spaces. Tab or Ctrl+Space completes a name.</source>
        <translation>Schreiben Sie Manchester-Syntax, mit einfachen Anführungszeichen um Namen mit Leerzeichen. Tab oder Strg+Leertaste vervollständigt einen Namen.</translation>
    </message>
    <message>
        <source>This axiom was accepted in a review. Changed, it is yours and loses that record.</source>
        <translation>Dieses Axiom wurde bei einer Begutachtung angenommen. Geändert ist es Ihr eigenes und verliert diesen Vermerk.</translation>
    </message>
    <message>
        <source>Add Annotation</source>
        <translation>Annotation hinzufügen</translation>
    </message>
    <message>
        <source>Edit Annotation</source>
        <translation>Annotation bearbeiten</translation>
    </message>
    <message>
        <source>Enter ends the form, and Shift+Enter breaks the line.</source>
        <translation>Enter schließt das Formular ab, Umschalt+Enter beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>&amp;Eigenschaft</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>None, or a tag such as en</source>
        <translation>Keine, oder ein Tag wie de</translation>
    </message>
    <message>
        <source>The value is an &amp;IRI</source>
        <translation>Der Wert ist eine &amp;IRI</translation>
    </message>
    <message>
        <source>Add Axiom</source>
        <translation>Axiom hinzufügen</translation>
    </message>
    <message>
        <source>Edit Axiom</source>
        <translation>Axiom bearbeiten</translation>
    </message>
    <message>
        <source>No annotations</source>
        <translation>Keine Annotationen</translation>
    </message>
    <message>
        <source>Broader</source>
        <translation>Oberbegriffe</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Unterbegriffe</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Verwandt</translation>
    </message>
    <message>
        <source>Top Concept Of</source>
        <translation>Oberstes Konzept von</translation>
    </message>
    <message>
        <source>In Scheme</source>
        <translation>Im Schema</translation>
    </message>
    <message>
        <source>Exact Match</source>
        <translation>Exakte Entsprechung</translation>
    </message>
    <message>
        <source>Close Match</source>
        <translation>Nahe Entsprechung</translation>
    </message>
    <message>
        <source>Broader Match</source>
        <translation>Weiter gefasste Entsprechung</translation>
    </message>
    <message>
        <source>Narrower Match</source>
        <translation>Enger gefasste Entsprechung</translation>
    </message>
    <message>
        <source>Related Match</source>
        <translation>Verwandte Entsprechung</translation>
    </message>
    <message>
        <source>Concept Schemes</source>
        <translation>Konzeptschemata</translation>
    </message>
    <message>
        <source>Top Concepts</source>
        <translation>Oberste Konzepte</translation>
    </message>
    <message>
        <source>from</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Imported From</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>(not found)</source>
        <translation>(nicht gefunden)</translation>
    </message>
    <message>
        <source>(not read yet)</source>
        <translation>(noch nicht gelesen)</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>SKOS concepts</source>
        <translation>SKOS-Konzepte</translation>
    </message>
    <message>
        <source>Object properties</source>
        <translation>Objekteigenschaften</translation>
    </message>
    <message>
        <source>Data properties</source>
        <translation>Dateneigenschaften</translation>
    </message>
    <message>
        <source>Named individuals</source>
        <translation>Benannte Individuen</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tripel</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Equivalent To</source>
        <translation>Equivalent To</translation>
    </message>
    <message>
        <source>SubClass Of</source>
        <translation>SubClass Of</translation>
    </message>
    <message>
        <source>General class axioms</source>
        <translation>Allgemeine Klassenaxiome</translation>
    </message>
    <message>
        <source>SubClass Of (Anonymous Ancestor)</source>
        <translation>SubClass Of (anonymer Vorfahr)</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Target for Key</source>
        <translation>Target for Key</translation>
    </message>
    <message>
        <source>Disjoint With</source>
        <translation>Disjoint With</translation>
    </message>
    <message>
        <source>Disjoint Union Of</source>
        <translation>Disjoint Union Of</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Charakteristika</translation>
    </message>
    <message>
        <source>SubProperty Of</source>
        <translation>SubProperty Of</translation>
    </message>
    <message>
        <source>Inverse Of</source>
        <translation>Inverse Of</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domains</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Ranges</translation>
    </message>
    <message>
        <source>SuperProperty Of</source>
        <translation>SuperProperty Of</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Same Individual As</source>
        <translation>Same Individual As</translation>
    </message>
    <message>
        <source>Different Individuals</source>
        <translation>Different Individuals</translation>
    </message>
    <message>
        <source>Property assertions</source>
        <translation>Eigenschaftsaussagen</translation>
    </message>
    <message>
        <source>Negative property assertions</source>
        <translation>Negative Eigenschaftsaussagen</translation>
    </message>
    <message>
        <source>Datatype Definitions</source>
        <translation>Datentypdefinitionen</translation>
    </message>
    <message>
        <source>Proposed but not asserted</source>
        <translation>Vorgeschlagen, aber nicht eingetragen</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>an anonymous individual</source>
        <translation>ein anonymes Individuum</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Stated in an import, so read-only here</source>
        <translation>In einem Import angegeben, daher hier schreibgeschützt</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more…</source>
        <translation>
            <numerusform>und %Ln weiterer Eintrag…</numerusform>
            <numerusform>und %Ln weitere…</numerusform>
        </translation>
    </message>
    <message>
        <source>Mappings Compared</source>
        <translation>Vergleich der Zuordnungen</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Verglichen mit %1</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Recall+ counts only the pairs whose labels differ.</source>
        <translation>Recall+ zählt nur die Paare mit verschiedenen Labels.</translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>Falsche Paare</translation>
    </message>
    <message>
        <source>&amp;Wrong (%L1)</source>
        <translation>&amp;Falsch (%L1)</translation>
    </message>
    <message>
        <source>Missed pairs</source>
        <translation>Verfehlte Paare</translation>
    </message>
    <message>
        <source>&amp;Missed (%L1)</source>
        <translation>&amp;Verfehlt (%L1)</translation>
    </message>
    <message>
        <source>&amp;Export These Pairs…</source>
        <translation>Diese Paare &amp;exportieren…</translation>
    </message>
    <message>
        <source>SSSOM, Alignment or table</source>
        <translation>SSSOM, Alignment oder Tabelle</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Choose a file of mappings.</source>
        <translation>Wählen Sie eine Datei mit Zuordnungen.</translation>
    </message>
    <message>
        <source>Other ontology</source>
        <translation>Andere Ontologie</translation>
    </message>
    <message>
        <source>Optional, for its labels</source>
        <translation>Optional, für ihre Labels</translation>
    </message>
    <message>
        <source>The decisions in this ontology</source>
        <translation>Die Entscheidungen in dieser Ontologie</translation>
    </message>
    <message numerus="yes">
        <source>The last run (%Ln proposal(s))</source>
        <translation>
            <numerusform>Der letzte Lauf (%Ln Vorschlag)</numerusform>
            <numerusform>Der letzte Lauf (%Ln Vorschläge)</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Mappings</source>
        <translation>Zuordnungen exportieren</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>Alignments</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Import Mappings</source>
        <translation>Zuordnungen importieren</translation>
    </message>
    <message>
        <source>The matches of another tool join the review queue.</source>
        <translation>Die Zuordnungen eines anderen Werkzeugs kommen in die Warteschlange.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Record negated rows as my rejections</source>
        <translation>&amp;Verneinte Zeilen als meine Ablehnungen festhalten</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln imported mapping(s)</source>
        <translation>
            <numerusform>%Ln importierte Zuordnung ablehnen</numerusform>
            <numerusform>%Ln importierte Zuordnungen ablehnen</numerusform>
        </translation>
    </message>
    <message>
        <source>SSSOM keeps rejections, close matches, reviewers and their reasons. The Alignment format holds only equivalent, narrower and broader matches.</source>
        <translation>SSSOM bewahrt Ablehnungen, nahe Zuordnungen, Gutachter und ihre Gründe. Das Alignment-Format fasst nur äquivalente, engere und weitere Zuordnungen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Alignment format</source>
        <translation>Alignment-Format</translation>
    </message>
    <message>
        <source>Licence IRI</source>
        <translation>IRI der Lizenz</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>IRI of the set</source>
        <translation>IRI der Menge</translation>
    </message>
    <message>
        <source>Made from the content</source>
        <translation>Aus dem Inhalt gebildet</translation>
    </message>
    <message>
        <source>Compare Mappings with a Reference</source>
        <translation>Zuordnungen mit einer Referenz vergleichen</translation>
    </message>
    <message>
        <source>Gives precision, recall and F1, with the pairs that are wrong or missed.</source>
        <translation>Liefert Precision, Recall und F1, dazu die falschen und die verfehlten Paare.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Graphviz files</source>
        <translation>Graphviz-Dateien</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>Graph exportieren</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Type a rationale</source>
        <translation>Eine Begründung eingeben</translation>
    </message>
    <message>
        <source>Explain what accepting would break</source>
        <translation>Erklären, welchen Konflikt das Annehmen brächte</translation>
    </message>
    <message>
        <source>After a warning: accept anyway, accept the rest, go back</source>
        <translation>Nach einer Warnung: trotzdem annehmen, Rest annehmen, zurück</translation>
    </message>
    <message>
        <source>Review tab</source>
        <translation>Reiter „Begutachten“</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Select the whole sibling group</source>
        <translation>Die ganze Geschwistergruppe wählen</translation>
    </message>
    <message>
        <source>Show the pair in the sibling matrix</source>
        <translation>Das Paar in der Geschwistermatrix zeigen</translation>
    </message>
    <message>
        <source>Select several proposals</source>
        <translation>Mehrere Vorschläge wählen</translation>
    </message>
    <message>
        <source>Review of a subclass</source>
        <translation>Begutachtung einer Unterklasse</translation>
    </message>
    <message>
        <source>Reverse the edge</source>
        <translation>Die Kante umkehren</translation>
    </message>
    <message>
        <source>Choose another parent</source>
        <translation>Eine andere Oberklasse wählen</translation>
    </message>
    <message>
        <source>Review of a relation</source>
        <translation>Begutachtung einer Relation</translation>
    </message>
    <message>
        <source>Pick the property</source>
        <translation>Die Eigenschaft wählen</translation>
    </message>
    <message>
        <source>Turn the relation round</source>
        <translation>Die Relation umkehren</translation>
    </message>
    <message>
        <source>Switch between a restriction, and domain and range</source>
        <translation>Zwischen Restriktion und Domain mit Range wechseln</translation>
    </message>
    <message>
        <source>Rate as highly related, related, not related</source>
        <translation>Als eng verwandt, verwandt, nicht verwandt bewerten</translation>
    </message>
    <message>
        <source>Review of a mapping</source>
        <translation>Begutachtung einer Zuordnung</translation>
    </message>
    <message>
        <source>Same, narrower, broader, close</source>
        <translation>Gleich, enger, weiter, nah</translation>
    </message>
    <message>
        <source>Switch between SKOS and OWL</source>
        <translation>Zwischen SKOS und OWL wechseln</translation>
    </message>
    <message>
        <source>What is nearest in the other ontology</source>
        <translation>Was in der anderen Ontologie am nächsten liegt</translation>
    </message>
    <message>
        <source>Review of a concept</source>
        <translation>Begutachtung eines Konzepts</translation>
    </message>
    <message>
        <source>Edit the name</source>
        <translation>Den Namen bearbeiten</translation>
    </message>
    <message>
        <source>Take a suggested name</source>
        <translation>Einen angeregten Namen übernehmen</translation>
    </message>
    <message>
        <source>Edit the definition</source>
        <translation>Die Definition bearbeiten</translation>
    </message>
    <message>
        <source>Also classify the individuals</source>
        <translation>Auch die Individuen klassifizieren</translation>
    </message>
    <message>
        <source>List the members, or the near misses</source>
        <translation>Die Mitglieder oder die Grenzfälle auflisten</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Annotate tab</source>
        <translation>Reiter „Annotieren“</translation>
    </message>
    <message>
        <source>Answer yes, no, unknown</source>
        <translation>Mit ja, nein, unbekannt antworten</translation>
    </message>
    <message>
        <source>Go back one pair</source>
        <translation>Ein Paar zurückgehen</translation>
    </message>
    <message>
        <source>0 to 9</source>
        <translation>0 bis 9</translation>
    </message>
    <message>
        <source>Tag the answer with a kind of confusion</source>
        <translation>Die Antwort mit einer Art der Verwechslung taggen</translation>
    </message>
    <message>
        <source>Show hints, or answer “highly related”</source>
        <translation>Hinweise zeigen oder mit „eng verwandt“ antworten</translation>
    </message>
    <message>
        <source>Siblings tab</source>
        <translation>Reiter „Geschwister“</translation>
    </message>
    <message>
        <source>Mark a rectangle</source>
        <translation>Ein Rechteck markieren</translation>
    </message>
    <message>
        <source>Mark or unmark one pair</source>
        <translation>Ein Paar markieren oder die Markierung aufheben</translation>
    </message>
    <message>
        <source>Mark the line, or the column</source>
        <translation>Die Zeile oder die Spalte markieren</translation>
    </message>
    <message>
        <source>Mark the pairs from a confidence up</source>
        <translation>Die Paare ab einer Konfidenz markieren</translation>
    </message>
    <message>
        <source>Change that confidence</source>
        <translation>Diese Konfidenz ändern</translation>
    </message>
    <message>
        <source>Mark all, or none</source>
        <translation>Alle oder keines markieren</translation>
    </message>
    <message>
        <source>Graph tab</source>
        <translation>Reiter „Graph“</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ausschnitt verschieben</translation>
    </message>
    <message>
        <source>Missing imports</source>
        <translation>Fehlende Importe</translation>
    </message>
    <message>
        <source>Choose an import, and then the file that holds it. The file is entered in catalog-v001.xml beside the ontology.</source>
        <translation>Wählen Sie einen Import und dann die Datei, die ihn enthält. Sie wird in catalog-v001.xml neben der Ontologie eingetragen.</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>Locate Import</source>
        <translation>Import suchen</translation>
    </message>
    <message>
        <source>Each ticked address is fetched. The ontologies are stored in the folder “imports” and entered in catalog-v001.xml. What they import in turn is not fetched.</source>
        <translation>Jede angehakte Adresse wird abgerufen. Die Ontologien werden im Ordner „imports“ abgelegt und in catalog-v001.xml eingetragen. Was sie ihrerseits importieren, wird nicht abgerufen.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Download Imports</source>
        <translation>Importe herunterladen</translation>
    </message>
    <message>
        <source>For the import %1</source>
        <translation>Für den Import %1</translation>
    </message>
    <message>
        <source>&amp;Untick All</source>
        <translation>Alle ab&amp;wählen</translation>
    </message>
    <message>
        <source>The ontology is inconsistent already.</source>
        <translation>Die Ontologie ist bereits inkonsistent.</translation>
    </message>
    <message>
        <source>Accepting would make the ontology inconsistent</source>
        <translation>Das Annehmen würde die Ontologie inkonsistent machen</translation>
    </message>
    <message numerus="yes">
        <source>Accepting would make %Ln class(es) unsatisfiable</source>
        <translation>
            <numerusform>Das Annehmen würde %Ln Klasse unerfüllbar machen</numerusform>
            <numerusform>Das Annehmen würde %Ln Klassen unerfüllbar machen</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepting would close a cycle</source>
        <translation>Das Annehmen würde einen Zyklus schließen</translation>
    </message>
    <message>
        <source>Nothing breaks</source>
        <translation>Kein Konflikt</translation>
    </message>
    <message>
        <source>No conflict found</source>
        <translation>Kein Konflikt gefunden</translation>
    </message>
    <message>
        <source>Accepting would contradict the other ontology</source>
        <translation>Das Annehmen würde der anderen Ontologie widersprechen</translation>
    </message>
    <message numerus="yes">
        <source>Conflicts in %Ln of the %L1 proposals</source>
        <translation>
            <numerusform>Konflikte in %Ln der %L1 Vorschläge</numerusform>
            <numerusform>Konflikte in %Ln der %L1 Vorschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>The check is incomplete. Ignored, or used only in part: %1.</source>
        <translation>Die Prüfung ist unvollständig. Ignoriert oder nur teilweise verwendet: %1.</translation>
    </message>
    <message>
        <source>Contradictory facts about:</source>
        <translation>Widersprüchliche Aussagen über:</translation>
    </message>
    <message>
        <source>The axioms would contradict each other, so that anything follows.</source>
        <translation>Die Axiome würden einander widersprechen, sodass alles folgt.</translation>
    </message>
    <message>
        <source>Could have no members:</source>
        <translation>Könnte keine Mitglieder haben:</translation>
    </message>
    <message>
        <source>Nor, as a result:</source>
        <translation>Infolgedessen auch nicht:</translation>
    </message>
    <message>
        <source>Would become the same class:</source>
        <translation>Würden zur selben Klasse:</translation>
    </message>
    <message>
        <source>Alone:</source>
        <translation>Allein:</translation>
    </message>
    <message>
        <source>Only together:</source>
        <translation>Nur zusammen:</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message numerus="yes">
        <source>No conflict found in the remaining %Ln proposal(s).</source>
        <translation>
            <numerusform>Kein Konflikt bei %Ln übrigen Vorschlag gefunden.</numerusform>
            <numerusform>Kein Konflikt bei den %Ln übrigen Vorschlägen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Siblings become one axiom only where their pairs have the same rationale.</source>
        <translation>Geschwister werden nur dort zu einem Axiom, wo ihre Paare dieselbe Begründung haben.</translation>
    </message>
    <message numerus="yes">
        <source>One axiom for %Ln sibling(s):</source>
        <translation>
            <numerusform>Ein Axiom für %Ln Geschwister:</numerusform>
            <numerusform>Ein Axiom für %Ln Geschwister:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settles %Ln open proposal(s):</source>
        <translation>
            <numerusform>Erledigt %Ln offenen Vorschlag:</numerusform>
            <numerusform>Erledigt %Ln offene Vorschläge:</numerusform>
        </translation>
    </message>
    <message>
        <source>Settles no other open proposal.</source>
        <translation>Erledigt keinen anderen offenen Vorschlag.</translation>
    </message>
    <message>
        <source>Looking for open proposals that this settles…</source>
        <translation>Offene Vorschläge, die dies erledigt, werden gesucht…</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>%1 M</source>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1  ≠  %2</source>
        <translation>%1  ≠  %2</translation>
    </message>
    <message>
        <source>%1  →  %2</source>
        <translation>%1  →  %2</translation>
    </message>
    <message>
        <source>The record names no class.</source>
        <translation>Der Eintrag nennt keine Klasse.</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Who is reviewing?</source>
        <translation>Wer begutachtet?</translation>
    </message>
    <message>
        <source>Name or ORCID</source>
        <translation>Name oder ORCID</translation>
    </message>
    <message>
        <source>Optional: your name in an OBO ID-ranges file, if it differs</source>
        <translation>Optional: Ihr Name in einer OBO-Datei mit ID-Bereichen, falls abweichend</translation>
    </message>
    <message>
        <source>Each decision is saved in the ontology with your name or ORCID.</source>
        <translation>Jede Entscheidung wird mit Ihrem Namen oder Ihrer ORCID in der Ontologie gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s)</source>
        <translation>
            <numerusform>%Ln Vorschlag</numerusform>
            <numerusform>%Ln Vorschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>%1 annehmen</translation>
    </message>
    <message>
        <source>Reject %1</source>
        <translation>%1 ablehnen</translation>
    </message>
    <message>
        <source>Mark %1 as unsure</source>
        <translation>%1 als unsicher markieren</translation>
    </message>
    <message>
        <source>Copied the command. It reads the saved file, so save your changes before you run it.</source>
        <translation>Der Befehl ist kopiert. Er liest die gespeicherte Datei; speichern Sie also Ihre Änderungen, bevor Sie ihn ausführen.</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Der Befehl ist kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln proposal(s)</source>
        <translation>
            <numerusform>%1, %Ln Vorschlag</numerusform>
            <numerusform>%1, %Ln Vorschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>No learner’s run is in the queue</source>
        <translation>Kein Lauf eines Lernverfahrens ist in der Warteschlange</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Send to %1?</source>
        <translation>An %1 senden?</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Sends (%L1)</source>
        <translation>Sendet (%L1)</translation>
    </message>
    <message>
        <source>Of %1; it is not stored</source>
        <translation>Von %1; es wird nicht gespeichert</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;Senden</translation>
    </message>
    <message>
        <source>Use Saved &amp;Replies Only</source>
        <translation>Nur &amp;gespeicherte Antworten</translation>
    </message>
    <message>
        <source>What leaves this computer</source>
        <translation>Was diesen Rechner verlässt</translation>
    </message>
    <message>
        <source>A study has from 1 to %L1 annotators.</source>
        <translation>Eine Studie hat 1 bis %L1 Annotatoren.</translation>
    </message>
    <message>
        <source>Every annotator needs a name of their own, and “%1” is none.</source>
        <translation>Jeder Annotator braucht einen eigenen Namen, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>The votes for each pair must be from 1 to the number of annotators, %1.</source>
        <translation>Die Stimmen je Paar müssen zwischen 1 und der Zahl der Annotatoren liegen, also %1.</translation>
    </message>
    <message>
        <source>There are too few pairs to give every annotator one.</source>
        <translation>Es gibt zu wenige Paare, um jedem Annotator eines zu geben.</translation>
    </message>
    <message>
        <source>A study has at most %L1 votes.</source>
        <translation>Eine Studie hat höchstens %L1 Stimmen.</translation>
    </message>
    <message>
        <source>It needs two of the packet’s classes.</source>
        <translation>Er braucht zwei Klassen des Pakets.</translation>
    </message>
    <message>
        <source>This packet exists already and may hold answers. Choose another folder.</source>
        <translation>Dieses Paket existiert schon und kann Antworten enthalten. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>annotation packet</source>
        <translation>Annotationspaket</translation>
    </message>
    <message>
        <source>This is no annotation packet.</source>
        <translation>Dies ist kein Annotationspaket.</translation>
    </message>
    <message>
        <source>The packet names no annotator.</source>
        <translation>Das Paket nennt keinen Annotator.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>The packet has no pairs.</source>
        <translation>Das Paket hat keine Paare.</translation>
    </message>
    <message>
        <source>The file holds another packet, so it was not replaced.</source>
        <translation>Die Datei enthält ein anderes Paket und wurde daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>It was made for the ontology %1, and this is %2.</source>
        <translation>Es wurde für die Ontologie %1 erstellt, und dies ist %2.</translation>
    </message>
    <message>
        <source>It was made for another ontology: this one lacks most of its classes, such as %1.</source>
        <translation>Es wurde für eine andere Ontologie erstellt: Dieser fehlen die meisten seiner Klassen, etwa %1.</translation>
    </message>
    <message>
        <source>The date must be empty or look like 2027-01-31T09:30:00Z, not “%1”.</source>
        <translation>Das Datum muss leer sein oder wie 2027-01-31T09:30:00Z aussehen, nicht „%1“.</translation>
    </message>
    <message>
        <source>The row does not say whose answer it is. Fill in a column “annotator”, or name one for the whole table.</source>
        <translation>Die Zeile sagt nicht, wessen Antwort sie ist. Füllen Sie eine Spalte „annotator“ aus, oder nennen Sie einen Annotator für die ganze Tabelle.</translation>
    </message>
    <message>
        <source>The table needs a column “answer” or “label”.</source>
        <translation>Die Tabelle braucht eine Spalte „answer“ oder „label“.</translation>
    </message>
    <message>
        <source>A pair needs two different classes.</source>
        <translation>Ein Paar braucht zwei verschiedene Klassen.</translation>
    </message>
    <message>
        <source>An earlier row has another answer by %1 on this pair.</source>
        <translation>Eine frühere Zeile enthält eine andere Antwort von %1 zu diesem Paar.</translation>
    </message>
    <message>
        <source>Answers on classes that the ontology does not have were skipped.</source>
        <translation>Antworten zu Klassen, die die Ontologie nicht hat, wurden übersprungen.</translation>
    </message>
    <message>
        <source>Merging answers</source>
        <translation>Antworten werden zusammengeführt</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A sample has from 1 to %L1 pairs.</source>
        <translation>Eine Stichprobe hat 1 bis %L1 Paare.</translation>
    </message>
    <message>
        <source>No model rates given pairs for the question “%1”, so none can be called uncertain. Draw siblings or random pairs.</source>
        <translation>Kein Modell bewertet Paare für die Frage „%1“, daher gilt keines als unsicher. Ziehen Sie Geschwister oder zufällige Paare.</translation>
    </message>
    <message>
        <source>Drawing pairs</source>
        <translation>Paare werden gezogen</translation>
    </message>
    <message>
        <source>Pairs of siblings ran out at %L1 of %L2.</source>
        <translation>Die Geschwisterpaare gingen bei %L1 von %L2 aus.</translation>
    </message>
    <message>
        <source>Random pairs ran out at %L1 of %L2.</source>
        <translation>Die zufälligen Paare gingen bei %L1 von %L2 aus.</translation>
    </message>
    <message>
        <source>Uncertain pairs ran out at %L1 of %L2.</source>
        <translation>Die unsicheren Paare gingen bei %L1 von %L2 aus.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>First class</source>
        <translation>Erste Klasse</translation>
    </message>
    <message>
        <source>Second class</source>
        <translation>Zweite Klasse</translation>
    </message>
    <message>
        <source>First IRI</source>
        <translation>Erste IRI</translation>
    </message>
    <message>
        <source>Second IRI</source>
        <translation>Zweite IRI</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>Geschwister</translation>
    </message>
    <message>
        <source>Other pairs</source>
        <translation>Andere Paare</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Gezogen als</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>First definition</source>
        <translation>Erste Definition</translation>
    </message>
    <message>
        <source>Second definition</source>
        <translation>Zweite Definition</translation>
    </message>
    <message>
        <source>First parents</source>
        <translation>Erste Oberklassen</translation>
    </message>
    <message>
        <source>Second parents</source>
        <translation>Zweite Oberklassen</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Unbeantwortet</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Mean agreement</source>
        <translation>Mittlere Übereinstimmung</translation>
    </message>
    <message>
        <source>Fleiss’ kappa</source>
        <translation>Fleiss’ Kappa</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha</source>
        <translation>Krippendorffs Alpha</translation>
    </message>
    <message>
        <source>Left out, with fewer than two votes: %L1.</source>
        <translation>Ausgelassen, mit weniger als zwei Stimmen: %L1.</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Schiedsspruch</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>By ruling</source>
        <translation>Per Schiedsspruch</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Reading the ABoxes</source>
        <translation>ABoxen werden gelesen</translation>
    </message>
    <message>
        <source>The folder holds no ABox: no file in it has the extension of an ontology.</source>
        <translation>Der Ordner enthält keine ABox: Keine Datei darin hat die Endung einer Ontologie.</translation>
    </message>
    <message>
        <source>No ABox could be read. %1</source>
        <translation>Keine ABox konnte gelesen werden. %1</translation>
    </message>
    <message>
        <source>Needs individuals, in the ontology or in ABoxes.</source>
        <translation>Braucht Individuen, in der Ontologie oder in ABoxen.</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Discover new classes in the individuals and their relations</source>
        <translation>Neue Klassen in den Individuen und ihren Relationen entdecken</translation>
    </message>
    <message>
        <source>There are no individuals to learn from. Name ABoxes that hold some.</source>
        <translation>Es gibt keine Individuen zum Lernen. Nennen Sie ABoxen, die welche enthalten.</translation>
    </message>
    <message>
        <source>Naming the concepts</source>
        <translation>Konzepte werden benannt</translation>
    </message>
    <message>
        <source>Describing the concepts</source>
        <translation>Konzepte werden beschrieben</translation>
    </message>
    <message>
        <source>Collecting the individuals</source>
        <translation>Individuen werden gesammelt</translation>
    </message>
    <message>
        <source>Co-occurrence</source>
        <translation>Gemeinsames Auftreten</translation>
    </message>
    <message>
        <source>%1% of “%2” are linked by “%3” to some “%4”.</source>
        <translation>%1% von „%2“ sind durch „%3“ mit einem „%4“ verbunden.</translation>
    </message>
    <message>
        <source>Not yet stated</source>
        <translation>Noch nicht angegeben</translation>
    </message>
    <message>
        <source>The definition of “%1” does not mention “%2”.</source>
        <translation>Die Definition von „%1“ erwähnt „%2“ nicht.</translation>
    </message>
    <message>
        <source>Lacking property</source>
        <translation>Fehlende Eigenschaft</translation>
    </message>
    <message>
        <source>%1% of “%2” have no “%3”, although it belongs to the class.</source>
        <translation>%1% von „%2“ haben kein „%3“, obwohl es zur Klasse gehört.</translation>
    </message>
    <message>
        <source>%1% of the clustered “%2” are linked by “%3” to some “%4”.</source>
        <translation>%1% der geclusterten „%2“ sind durch „%3“ mit einem „%4“ verbunden.</translation>
    </message>
    <message>
        <source>Same cluster</source>
        <translation>Gleicher Cluster</translation>
    </message>
    <message>
        <source>They have no class, and their relations put them into one cluster.</source>
        <translation>Sie haben keine Klasse, und ihre Relationen führen sie in einen Cluster.</translation>
    </message>
    <message>
        <source>%1% of them have “%2”.</source>
        <translation>%1% von ihnen haben „%2“.</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>The members of %1 are at least %2% alike in their relations.</source>
        <translation>Die Mitglieder von %1 gleichen sich in ihren Relationen zu mindestens %2%.</translation>
    </message>
    <message>
        <source>All of them have “%1”.</source>
        <translation>Alle haben „%1“.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The paper&apos;s method: how many clusters of individuals to make.</source>
        <translation>Methode des Papers: wie viele Cluster von Individuen gebildet werden.</translation>
    </message>
    <message>
        <source>By cross-validation</source>
        <translation>Per Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Least share of a subclass</source>
        <translation>Mindestanteil einer Unterklasse</translation>
    </message>
    <message>
        <source>The paper&apos;s method: specialise a class only by what this share of its members have.</source>
        <translation>Methode des Papers: eine Klasse nur durch das spezialisieren, was dieser Anteil ihrer Mitglieder hat.</translation>
    </message>
    <message>
        <source>Similarity to generalise</source>
        <translation>Ähnlichkeit zum Verallgemeinern</translation>
    </message>
    <message>
        <source>The paper&apos;s method: generalise classes that are more similar than this.</source>
        <translation>Methode des Papers: Klassen verallgemeinern, die ähnlicher sind als dies.</translation>
    </message>
    <message>
        <source>Share to add a property</source>
        <translation>Anteil für neue Eigenschaft</translation>
    </message>
    <message>
        <source>The paper&apos;s method: extend a class by a property that this share of its members have.</source>
        <translation>Methode des Papers: eine Klasse um eine Eigenschaft erweitern, die dieser Anteil ihrer Mitglieder hat.</translation>
    </message>
    <message>
        <source>Share to drop a property</source>
        <translation>Anteil zum Streichen</translation>
    </message>
    <message>
        <source>The paper&apos;s method: drop a property that more than this share of the members lack.</source>
        <translation>Methode des Papers: eine Eigenschaft streichen, die mehr als diesem Anteil der Mitglieder fehlt.</translation>
    </message>
    <message>
        <source>Clustering the individuals</source>
        <translation>Individuen werden geclustert</translation>
    </message>
    <message>
        <source>Examining the classes</source>
        <translation>Klassen werden untersucht</translation>
    </message>
    <message>
        <source>For %1% of “%2”, “%3” is %4.</source>
        <translation>Bei %1% von „%2“ ist „%3“ %4.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>A field of its own</source>
        <translation>Ein eigenes Feld</translation>
    </message>
    <message>
        <source>%1 of the members of “%2” have a “%3”, by “%4”.</source>
        <translation>%1 der Mitglieder von „%2“ haben ein „%3“, über „%4“.</translation>
    </message>
    <message>
        <source>Looking for wholes and their fields</source>
        <translation>Ganzheiten und ihre Felder werden gesucht</translation>
    </message>
    <message>
        <source>What they share</source>
        <translation>Was sie teilen</translation>
    </message>
    <message>
        <source>%1 of them meet “%2”, and %3 of all who do are among them.</source>
        <translation>%1 von ihnen erfüllen „%2“, und %3 aller, die das tun, gehören zu ihnen.</translation>
    </message>
    <message>
        <source>Grouping the individuals that have no class</source>
        <translation>Individuen ohne Klasse werden gruppiert</translation>
    </message>
    <message>
        <source>Another description</source>
        <translation>Andere Beschreibung</translation>
    </message>
    <message>
        <source>“%1” picks out nearly the same individuals.</source>
        <translation>„%1“ erfasst fast dieselben Individuen.</translation>
    </message>
    <message>
        <source>Merging what is nearly the same</source>
        <translation>Fast Gleiches wird zusammengeführt</translation>
    </message>
    <message>
        <source>Bits explained</source>
        <translation>Erklärte Bits</translation>
    </message>
    <message>
        <source>Fewest members</source>
        <translation>Mindestzahl der Mitglieder</translation>
    </message>
    <message>
        <source>Propose no concept with fewer individuals.</source>
        <translation>Kein Konzept mit weniger Individuen vorschlagen.</translation>
    </message>
    <message>
        <source>What goes with it</source>
        <translation>Was damit einhergeht</translation>
    </message>
    <message>
        <source>%1 of them also meet “%2”, against %3 of the whole class.</source>
        <translation>%1 von ihnen erfüllen auch „%2“, gegenüber %3 der ganzen Klasse.</translation>
    </message>
    <message>
        <source>Part of a class</source>
        <translation>Teil einer Klasse</translation>
    </message>
    <message>
        <source>%1 of the members of “%2” meet “%3”.</source>
        <translation>%1 der Mitglieder von „%2“ erfüllen „%3“.</translation>
    </message>
    <message>
        <source>Shared by classes</source>
        <translation>Klassen gemeinsam</translation>
    </message>
    <message>
        <source>The members of %1 all, or nearly all, meet “%2”; of all individuals, %3 do.</source>
        <translation>Die Mitglieder von %1 erfüllen alle oder fast alle „%2“; von allen Individuen tun das %3.</translation>
    </message>
    <message>
        <source>Looking for kinds within classes</source>
        <translation>Arten innerhalb von Klassen werden gesucht</translation>
    </message>
    <message>
        <source>Looking for what classes share</source>
        <translation>Gemeinsamkeiten von Klassen werden gesucht</translation>
    </message>
    <message>
        <source>Describing the individuals</source>
        <translation>Individuen werden beschrieben</translation>
    </message>
    <message>
        <source>Most proposals</source>
        <translation>Höchstzahl der Vorschläge</translation>
    </message>
    <message>
        <source>Keep only this many of the best proposals.</source>
        <translation>Nur so viele der besten Vorschläge behalten.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>Mindestkonfidenz</translation>
    </message>
    <message>
        <source>Propose nothing with a lower confidence.</source>
        <translation>Nichts mit geringerer Konfidenz vorschlagen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Fixes the random choices of a learner that makes any.</source>
        <translation>Legt die Zufallsentscheidungen eines Lernverfahrens fest, sofern es welche trifft.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A model that you trained on your own labels.</source>
        <translation>Ein Modell, das Sie mit eigenen Labels trainiert haben.</translation>
    </message>
    <message>
        <source>Built-in model</source>
        <translation>Eingebautes Modell</translation>
    </message>
    <message>
        <source>Models (*.json)</source>
        <translation>Modelle (*.json)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The method that measures best, or that of the paper behind the learner.</source>
        <translation>Die Methode mit den besten Messwerten oder die des Papers hinter dem Lernverfahren.</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie im Paper</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Families of evidence that are not to be used.</source>
        <translation>Familien von Belegen, die nicht verwendet werden sollen.</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Folders and files of plain text, Markdown, HTML, PDF or JSON Lines.</source>
        <translation>Ordner und Dateien mit reinem Text, Markdown, HTML, PDF oder JSON Lines.</translation>
    </message>
    <message>
        <source>The corpus has no document that can be read.</source>
        <translation>Das Korpus hat kein lesbares Dokument.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n document(s), starting with %1</source>
        <translation>
            <numerusform>%n Dokument übersprungen: %1</numerusform>
            <numerusform>%n Dokumente übersprungen, zuerst %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs the input “%1”.</source>
        <translation>Braucht die Eingabe „%1“.</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernverfahren</translation>
    </message>
    <message>
        <source>Learners that are not to run.</source>
        <translation>Lernverfahren, die nicht laufen sollen.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Run every learner that has its inputs. Nothing leaves this computer.</source>
        <translation>Jedes Lernverfahren ausführen, das seine Eingaben hat. Nichts verlässt diesen Rechner.</translation>
    </message>
    <message>
        <source>Texts about the domain.</source>
        <translation>Texte über das Fachgebiet.</translation>
    </message>
    <message>
        <source>New terms to place among the classes, one a line.</source>
        <translation>Neue Begriffe zum Einordnen unter die Klassen, einer je Zeile.</translation>
    </message>
    <message>
        <source>An ontology to map to. It is only read.</source>
        <translation>Eine Ontologie als Ziel der Zuordnungen. Sie wird nur gelesen.</translation>
    </message>
    <message>
        <source>Files and folders with further individuals.</source>
        <translation>Dateien und Ordner mit weiteren Individuen.</translation>
    </message>
    <message>
        <source>Waiting for the documents</source>
        <translation>Warten auf die Dokumente</translation>
    </message>
    <message>
        <source>Waiting for the reasoner</source>
        <translation>Warten auf den Reasoner</translation>
    </message>
    <message>
        <source>This is no %1, which is JSON in UTF-8: %2.</source>
        <translation>%1 erwartet, also JSON in UTF-8: %2.</translation>
    </message>
    <message>
        <source>This is no %1: it has no “formatVersion”.</source>
        <translation>%1 erwartet, aber „formatVersion“ fehlt.</translation>
    </message>
    <message>
        <source>This %1 has format %2, which needs a newer Axiomat.</source>
        <translation>%1 im Format %2, das ein neueres Axiomat braucht.</translation>
    </message>
    <message>
        <source>The ontology is inconsistent, so it cannot be told what it entails already.</source>
        <translation>Die Ontologie ist inkonsistent, daher lässt sich nicht sagen, was bereits aus ihr folgt.</translation>
    </message>
    <message>
        <source>The label must be + or -, or ? for unknown, not “%1”.</source>
        <translation>Das Label muss + oder - sein, oder ? für unbekannt, nicht „%1“.</translation>
    </message>
    <message>
        <source>Name at least one folder or document.</source>
        <translation>Nennen Sie mindestens einen Ordner oder ein Dokument.</translation>
    </message>
    <message>
        <source>The option “%1” takes any of %2, not “%3”.</source>
        <translation>Die Option „%1“ nimmt beliebige aus %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>The option “%1” takes %2, not “%3”.</source>
        <translation>Die Option „%1“ nimmt %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einen der Werte %1</translation>
    </message>
    <message>
        <source>The option “%1” needs a file.</source>
        <translation>Die Option „%1“ braucht eine Datei.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Es gibt keine Option „%1“.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>not yet decided</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>%1–%2%</source>
        <translation>%1–%2%</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>No learner</source>
        <translation>Kein Lernverfahren</translation>
    </message>
    <message>
        <source>Confidence %1</source>
        <translation>Konfidenz %1</translation>
    </message>
    <message>
        <source>A highlight lies outside its passage.</source>
        <translation>Eine Hervorhebung liegt außerhalb ihrer Textstelle.</translation>
    </message>
    <message>
        <source>Its confidence is no number from 0 to 1.</source>
        <translation>Die Konfidenz ist keine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>The term “%1” has no IRI.</source>
        <translation>Der Begriff „%1“ hat keine IRI.</translation>
    </message>
    <message>
        <source>Its kind “%1” is unknown.</source>
        <translation>Die Art „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Its id “%1” does not match its axioms.</source>
        <translation>Die ID „%1“ passt nicht zu den Axiomen.</translation>
    </message>
    <message>
        <source>This is no run file: it lacks “learner” or “proposals”.</source>
        <translation>Dies ist keine Laufdatei: „learner“ oder „proposals“ fehlt.</translation>
    </message>
    <message>
        <source>Proposal %1: %2</source>
        <translation>Vorschlag %1: %2</translation>
    </message>
    <message>
        <source>Unplaced term %1: %2</source>
        <translation>Nicht eingeordneter Begriff %1: %2</translation>
    </message>
    <message>
        <source>run file</source>
        <translation>Laufdatei</translation>
    </message>
    <message>
        <source>Used saved replies of %1, the oldest from %2.</source>
        <translation>Gespeicherte Antworten von %1 verwendet, die älteste vom %2.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln result(s) of %1, starting with %2</source>
        <translation>
            <numerusform>%Ln Ergebnis von %1 ausgelassen: %2</numerusform>
            <numerusform>%Ln Ergebnisse von %1 ausgelassen, zuerst %2</numerusform>
        </translation>
    </message>
    <message>
        <source>As suits the source</source>
        <translation>Passend zur Quelle</translation>
    </message>
    <message>
        <source>Remote source</source>
        <translation>Externe Quelle</translation>
    </message>
    <message>
        <source>A wiki, search engine or index to draw on. Nothing is sent before you agree.</source>
        <translation>Ein Wiki, eine Suchmaschine oder ein Index als Quelle. Nichts wird gesendet, bevor Sie zustimmen.</translation>
    </message>
    <message>
        <source>Names to look up</source>
        <translation>Nachzuschlagende Namen</translation>
    </message>
    <message>
        <source>The remote source is asked about no more than these, the most useful first.</source>
        <translation>Die externe Quelle wird nach höchstens so vielen gefragt, die nützlichsten zuerst.</translation>
    </message>
    <message>
        <source>Pages for each name</source>
        <translation>Seiten je Name</translation>
    </message>
    <message>
        <source>How many of its best results are read.</source>
        <translation>Wie viele ihrer besten Ergebnisse gelesen werden.</translation>
    </message>
    <message numerus="yes">
        <source>Looked up only the %Ln most useful name(s) in %1.</source>
        <translation>
            <numerusform>In %1 wurde nur %Ln Name nachgeschlagen, der nützlichste.</numerusform>
            <numerusform>In %1 wurden nur die %Ln nützlichsten Namen nachgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gave no page on any of the names.</source>
        <translation>%1 lieferte zu keinem der Namen eine Seite.</translation>
    </message>
    <message>
        <source>The index of documents cannot be used (%1).</source>
        <translation>Der Index der Dokumente ist nicht verwendbar (%1).</translation>
    </message>
    <message>
        <source>The document changed, or left the index, after the corpus was opened. Try again.</source>
        <translation>Das Dokument wurde nach dem Öffnen des Korpus geändert oder aus dem Index entfernt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This is no regular file, nor a link to one.</source>
        <translation>Dies ist weder eine reguläre Datei noch ein Link auf eine.</translation>
    </message>
    <message>
        <source>Looking for documents</source>
        <translation>Dokumente werden gesucht</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>By its name, this is no plain text, Markdown, HTML, PDF or JSON Lines.</source>
        <translation>Dem Namen nach ist dies weder reiner Text noch Markdown, HTML, PDF oder JSON Lines.</translation>
    </message>
    <message>
        <source>The document is larger than %1 MB.</source>
        <translation>Das Dokument ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file has no text.</source>
        <translation>Die Datei enthält keinen Text.</translation>
    </message>
    <message>
        <source>The file is binary, not text.</source>
        <translation>Die Datei ist binär, kein Text.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Elemente sind tiefer als %L1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The file is not JSON Lines with a “text” in each line.</source>
        <translation>Die Datei ist kein JSON Lines mit einem „text“ in jeder Zeile.</translation>
    </message>
    <message>
        <source>The PDF has no text. If it is a scan, run text recognition (OCR) on it first.</source>
        <translation>Das PDF enthält keinen Text. Wenn es ein Scan ist, führen Sie zuerst eine Texterkennung (OCR) aus.</translation>
    </message>
    <message>
        <source>The file is damaged, or not a PDF.</source>
        <translation>Die Datei ist beschädigt oder kein PDF.</translation>
    </message>
    <message>
        <source>The PDF is encrypted. Save a copy without the password.</source>
        <translation>Das PDF ist verschlüsselt. Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>The PDF has more than %L1 pages.</source>
        <translation>Das PDF hat mehr als %L1 Seiten.</translation>
    </message>
    <message>
        <source>Page %1 of the PDF is damaged.</source>
        <translation>Seite %1 des PDFs ist beschädigt.</translation>
    </message>
    <message>
        <source>The document has more than %1 MB of text.</source>
        <translation>Das Dokument hat mehr als %1 MB Text.</translation>
    </message>
    <message>
        <source>The document has no text.</source>
        <translation>Das Dokument enthält keinen Text.</translation>
    </message>
    <message>
        <source>Reading the documents</source>
        <translation>Dokumente werden gelesen</translation>
    </message>
    <message>
        <source>Forgetting changed documents</source>
        <translation>Geänderte Dokumente werden aus dem Index entfernt</translation>
    </message>
    <message>
        <source>Finding the classes in the documents</source>
        <translation>Die Klassen werden in den Dokumenten gesucht</translation>
    </message>
    <message>
        <source>The folder for the index of documents cannot be created.</source>
        <translation>Der Ordner für den Index der Dokumente kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>a sentence lies outside its text</source>
        <translation>ein Satz liegt außerhalb seines Textes</translation>
    </message>
    <message>
        <source>“%1” is not one of the ontology’s own classes.</source>
        <translation>„%1“ ist keine eigene Klasse der Ontologie.</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Propose only pairs of classes below this one.</source>
        <translation>Nur Paare von Klassen unter dieser vorschlagen.</translation>
    </message>
    <message>
        <source>Whole ontology</source>
        <translation>Ganze Ontologie</translation>
    </message>
    <message>
        <source>Needs two classes.</source>
        <translation>Braucht zwei Klassen.</translation>
    </message>
    <message>
        <source>Disjointness</source>
        <translation>Disjunktheit</translation>
    </message>
    <message>
        <source>Finds pairs of classes that can have no member in common.</source>
        <translation>Findet Paare von Klassen, die kein gemeinsames Mitglied haben können.</translation>
    </message>
    <message>
        <source>Reading the class hierarchy</source>
        <translation>Klassenhierarchie wird gelesen</translation>
    </message>
    <message>
        <source>Gathering evidence</source>
        <translation>Belege werden gesammelt</translation>
    </message>
    <message>
        <source>Rating pairs of classes</source>
        <translation>Klassenpaare werden bewertet</translation>
    </message>
    <message>
        <source>A folder with one folder for each ontology. Each holds ontology.ttl and pairs-closed.tsv, with the columns class1, class2 and label (+ for disjoint, - for not).</source>
        <translation>Ein Ordner mit einem Ordner je Ontologie. Jeder enthält ontology.ttl und pairs-closed.tsv mit den Spalten class1, class2 und label (+ für disjunkt, - für nicht disjunkt).</translation>
    </message>
    <message>
        <source>Neither “%1” nor “%2” is defined by conditions that the other is likely to meet.</source>
        <translation>Weder „%1“ noch „%2“ ist durch Bedingungen definiert, die die andere Klasse wahrscheinlich erfüllt.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are each set apart by more than a definition.</source>
        <translation>„%1“ und „%2“ heben sich jeweils durch mehr als eine Definition ab.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are described by different properties.</source>
        <translation>„%1“ und „%2“ werden durch verschiedene Eigenschaften beschrieben.</translation>
    </message>
    <message>
        <source>Both are described by the property “%1”, which is how authors often tell classes apart.</source>
        <translation>Beide werden durch die Eigenschaft „%1“ beschrieben; so unterscheiden Autoren oft Klassen.</translation>
    </message>
    <message>
        <source>Only defining conditions set “%1” apart from “%2”.</source>
        <translation>Nur definierende Bedingungen heben „%1“ von „%2“ ab.</translation>
    </message>
    <message>
        <source>“%1” takes in whatever meets its conditions, and a “%2” might meet them.</source>
        <translation>„%1“ umfasst alles, was die Bedingungen erfüllt, und ein „%2“ könnte sie erfüllen.</translation>
    </message>
    <message>
        <source>“%1” takes in whatever meets its conditions, and some “%2” has a property that they ask about.</source>
        <translation>„%1“ umfasst alles, was die Bedingungen erfüllt, und manches „%2“ hat eine Eigenschaft, nach der sie fragen.</translation>
    </message>
    <message>
        <source>No property has both “%1” and “%2” in its domain or in its range.</source>
        <translation>Keine Eigenschaft hat sowohl „%1“ als auch „%2“ in ihrer Domain oder ihrer Range.</translation>
    </message>
    <message>
        <source>No property leads from one of “%1” and “%2” to the other.</source>
        <translation>Keine Eigenschaft führt von „%1“ zu „%2“ oder umgekehrt.</translation>
    </message>
    <message>
        <source>Both can stand at the same end of the property “%1”.</source>
        <translation>Beide können am selben Ende der Eigenschaft „%1“ stehen.</translation>
    </message>
    <message>
        <source>They stand at opposite ends of the property “%1”.</source>
        <translation>Sie stehen an entgegengesetzten Enden der Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are each disjoint already from at least %3% of their other siblings.</source>
        <translation>„%1“ und „%2“ sind jeweils schon zu mindestens %3% ihrer übrigen Geschwister disjunkt.</translation>
    </message>
    <message>
        <source>“%1” is disjoint already from %2% of their other siblings, and “%3” from %4%.</source>
        <translation>„%1“ ist schon zu %2% ihrer übrigen Geschwister disjunkt, „%3“ zu %4%.</translation>
    </message>
    <message>
        <source>Defining conditions</source>
        <translation>Definierende Bedingungen</translation>
    </message>
    <message>
        <source>Defined branch</source>
        <translation>Definierter Zweig</translation>
    </message>
    <message>
        <source>Properties used</source>
        <translation>Genutzte Eigenschaften</translation>
    </message>
    <message>
        <source>Domains and ranges</source>
        <translation>Domains und Ranges</translation>
    </message>
    <message>
        <source>Linking property</source>
        <translation>Verbindende Eigenschaft</translation>
    </message>
    <message>
        <source>Stated nearby</source>
        <translation>In der Nähe angegeben</translation>
    </message>
    <message>
        <source>Left out so far</source>
        <translation>Bisher ausgelassen</translation>
    </message>
    <message>
        <source>Reading the tags</source>
        <translation>Tags werden gelesen</translation>
    </message>
    <message>
        <source>The table has no row with both a resource and a tag.</source>
        <translation>Die Tabelle hat keine Zeile mit Ressource und Tag.</translation>
    </message>
    <message>
        <source>No class lies below both “%1” and “%2”.</source>
        <translation>Keine Klasse liegt sowohl unter „%1“ als auch unter „%2“.</translation>
    </message>
    <message>
        <source>No individual belongs to both “%1” and “%2”.</source>
        <translation>Kein Individuum gehört sowohl zu „%1“ als auch zu „%2“.</translation>
    </message>
    <message>
        <source>Neither “%1” nor “%2” lies below the other.</source>
        <translation>Weder „%1“ noch „%2“ liegt unter der anderen Klasse.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and “%2” are %n step(s) apart in the hierarchy.</source>
        <translation>
            <numerusform>„%1“ und „%2“ liegen in der Hierarchie %n Schritt auseinander.</numerusform>
            <numerusform>„%1“ und „%2“ liegen in der Hierarchie %n Schritte auseinander.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” and “%2” stand side by side at the top of the hierarchy.</source>
        <translation>„%1“ und „%2“ stehen ganz oben in der Hierarchie nebeneinander.</translation>
    </message>
    <message>
        <source>“%1” and “%2” stand side by side directly under “%3”.</source>
        <translation>„%1“ und „%2“ stehen direkt unter „%3“ nebeneinander.</translation>
    </message>
    <message>
        <source>“%1” and “%2” meet only at the very top of the hierarchy.</source>
        <translation>„%1“ und „%2“ treffen sich erst ganz oben in der Hierarchie.</translation>
    </message>
    <message>
        <source>Both are kinds of “%1”, on level %2 of the hierarchy.</source>
        <translation>Beide sind Arten von „%1“, auf Ebene %2 der Hierarchie.</translation>
    </message>
    <message numerus="yes">
        <source>Even the smaller of their branches, “%1”, has %Ln class(es).</source>
        <translation>
            <numerusform>Selbst der kleinere ihrer Zweige, „%1“, hat %Ln Klasse.</numerusform>
            <numerusform>Selbst der kleinere ihrer Zweige, „%1“, hat %Ln Klassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no subclasses, so it may cut across the others.</source>
        <translation>„%1“ hat keine Unterklassen und kann daher quer zu den anderen liegen.</translation>
    </message>
    <message>
        <source>In this ontology, %1% of the classes have several parents.</source>
        <translation>In dieser Ontologie haben %1% der Klassen mehrere Oberklassen.</translation>
    </message>
    <message>
        <source>No class in this ontology combines unrelated parents.</source>
        <translation>Keine Klasse dieser Ontologie verbindet unverwandte Oberklassen.</translation>
    </message>
    <message>
        <source>Under “%1”, %2% of the classes have several parents.</source>
        <translation>Unter „%1“ haben %2% der Klassen mehrere Oberklassen.</translation>
    </message>
    <message>
        <source>No class under “%1” combines unrelated parents.</source>
        <translation>Keine Klasse unter „%1“ verbindet unverwandte Oberklassen.</translation>
    </message>
    <message>
        <source>Common subclasses</source>
        <translation>Gemeinsame Unterklassen</translation>
    </message>
    <message>
        <source>Common individuals</source>
        <translation>Gemeinsame Individuen</translation>
    </message>
    <message>
        <source>Kind of the other</source>
        <translation>Art der anderen</translation>
    </message>
    <message>
        <source>Distance in hierarchy</source>
        <translation>Abstand in der Hierarchie</translation>
    </message>
    <message>
        <source>Common ancestor</source>
        <translation>Gemeinsamer Vorfahr</translation>
    </message>
    <message>
        <source>Multiple parents</source>
        <translation>Mehrere Oberklassen</translation>
    </message>
    <message>
        <source>Size of branches</source>
        <translation>Größe der Zweige</translation>
    </message>
    <message>
        <source>Weighing the words around classes</source>
        <translation>Die Wörter um die Klassen werden gewichtet</translation>
    </message>
    <message>
        <source>Their parents</source>
        <translation>Ihre Oberklassen</translation>
    </message>
    <message>
        <source>The parents of “%1” and “%2” seem disjoint themselves.</source>
        <translation>Die Oberklassen von „%1“ und „%2“ scheinen selbst disjunkt zu sein.</translation>
    </message>
    <message>
        <source>The parents of “%1” and “%2” have little in common.</source>
        <translation>Die Oberklassen von „%1“ und „%2“ haben wenig gemeinsam.</translation>
    </message>
    <message>
        <source>The parents of “%1” and “%2” are the same or alike.</source>
        <translation>Die Oberklassen von „%1“ und „%2“ sind gleich oder ähnlich.</translation>
    </message>
    <message>
        <source>The name “%2” has all the words of “%1”.</source>
        <translation>Der Name „%2“ enthält alle Wörter von „%1“.</translation>
    </message>
    <message>
        <source>The words that set “%1” apart also occur in the names at and below “%2”.</source>
        <translation>Die Wörter, die „%1“ abheben, stehen auch in den Namen von und unter „%2“.</translation>
    </message>
    <message>
        <source>“%1” repeats its parent’s name and “%2” does not, so they may sort by different criteria.</source>
        <translation>„%1“ wiederholt den Namen der Oberklasse und „%2“ nicht; sie teilen also vielleicht nach verschiedenen Kriterien ein.</translation>
    </message>
    <message>
        <source>“%1” is set apart by an adjective, and such qualities often cut across kinds.</source>
        <translation>„%1“ hebt sich durch ein Adjektiv ab, und solche Qualitäten liegen oft quer zu den Arten.</translation>
    </message>
    <message>
        <source>“%1” and “%2” each have a word that the other lacks.</source>
        <translation>„%1“ und „%2“ haben je ein Wort, das dem anderen Namen fehlt.</translation>
    </message>
    <message>
        <source>Neither “%1” nor “%2” is named after a class of the other’s branch.</source>
        <translation>Weder „%1“ noch „%2“ ist nach einer Klasse des anderen Zweigs benannt.</translation>
    </message>
    <message>
        <source>No name below “%1” or “%2” hints at the other.</source>
        <translation>Kein Name unter „%1“ oder „%2“ deutet auf die andere Klasse hin.</translation>
    </message>
    <message>
        <source>The branches of “%1” and “%2” are named in the same style.</source>
        <translation>Die Zweige von „%1“ und „%2“ sind im selben Stil benannt.</translation>
    </message>
    <message>
        <source>Neither “%1” nor “%2” is set apart by an adjective.</source>
        <translation>Weder „%1“ noch „%2“ hebt sich durch ein Adjektiv ab.</translation>
    </message>
    <message>
        <source>Name within name</source>
        <translation>Name im Namen</translation>
    </message>
    <message>
        <source>Branch within name</source>
        <translation>Zweig im Namen</translation>
    </message>
    <message>
        <source>Names further down</source>
        <translation>Namen weiter unten</translation>
    </message>
    <message>
        <source>Naming style</source>
        <translation>Benennungsstil</translation>
    </message>
    <message>
        <source>Qualities in names</source>
        <translation>Qualitäten in Namen</translation>
    </message>
    <message>
        <source>Unity and identity</source>
        <translation>Einheit und Identität</translation>
    </message>
    <message>
        <source>By their OntoClean tags, each “%1” is a whole (+U) and no “%2” need be one (~U).</source>
        <translation>Laut ihren OntoClean-Tags ist jedes „%1“ ein Ganzes (+U), und kein „%2“ muss eines sein (~U).</translation>
    </message>
    <message>
        <source>By their OntoClean tags, one test tells each “%1” from the next (+I), and none does for any “%2” (~I).</source>
        <translation>Laut ihren OntoClean-Tags unterscheidet ein Kriterium jedes „%1“ vom nächsten (+I), während es für kein „%2“ eines gibt (~I).</translation>
    </message>
    <message>
        <source>“%1” and “%2” have no OntoClean tags that can be compared.</source>
        <translation>„%1“ und „%2“ haben keine vergleichbaren OntoClean-Tags.</translation>
    </message>
    <message>
        <source>The OntoClean tags of “%1” and “%2” do not rule each other out.</source>
        <translation>Die OntoClean-Tags von „%1“ und „%2“ schließen einander nicht aus.</translation>
    </message>
    <message>
        <source>Matching tags to classes</source>
        <translation>Tags werden Klassen zugeordnet</translation>
    </message>
    <message>
        <source>Tagged together</source>
        <translation>Gemeinsam getaggt</translation>
    </message>
    <message>
        <source>“%1” and “%2” are not both used as tags.</source>
        <translation>„%1“ und „%2“ werden nicht beide als Tags verwendet.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are both used as tags, but never on the same resource.</source>
        <translation>„%1“ und „%2“ werden beide als Tags verwendet, aber nie für dieselbe Ressource.</translation>
    </message>
    <message numerus="yes">
        <source>People tagged %n resource(s) with both “%1” and “%2”.</source>
        <translation>
            <numerusform>%n Ressource wurde sowohl mit „%1“ als auch mit „%2“ getaggt.</numerusform>
            <numerusform>%n Ressourcen wurden sowohl mit „%1“ als auch mit „%2“ getaggt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Common kinds in text</source>
        <translation>Gemeinsame Arten im Text</translation>
    </message>
    <message>
        <source>Common examples in text</source>
        <translation>Gemeinsame Beispiele im Text</translation>
    </message>
    <message>
        <source>Called a kind</source>
        <translation>Als Art bezeichnet</translation>
    </message>
    <message>
        <source>Words around them</source>
        <translation>Umgebende Wörter</translation>
    </message>
    <message>
        <source>Listed together</source>
        <translation>Gemeinsam aufgezählt</translation>
    </message>
    <message>
        <source>Either or</source>
        <translation>Entweder – oder</translation>
    </message>
    <message>
        <source>The documents name kinds of “%1” and of “%2”, but none of both.</source>
        <translation>Die Dokumente nennen Arten von „%1“ und von „%2“, aber keine von beiden zugleich.</translation>
    </message>
    <message>
        <source>The documents name examples of “%1” and of “%2”, but none of both.</source>
        <translation>Die Dokumente nennen Beispiele für „%1“ und für „%2“, aber keines für beide zugleich.</translation>
    </message>
    <message>
        <source>The documents name “%3” as a kind of both “%1” and “%2” (%4 in all).</source>
        <translation>Die Dokumente nennen „%3“ als Art sowohl von „%1“ als auch von „%2“ (insgesamt %4).</translation>
    </message>
    <message>
        <source>The documents name “%3” as an example of both “%1” and “%2” (%4 in all).</source>
        <translation>Die Dokumente nennen „%3“ als Beispiel sowohl für „%1“ als auch für „%2“ (insgesamt %4).</translation>
    </message>
    <message>
        <source>The documents say too little about “%1” and “%2” to tell.</source>
        <translation>Die Dokumente sagen über „%1“ und „%2“ zu wenig für ein Urteil.</translation>
    </message>
    <message>
        <source>The documents call neither of “%1” and “%2” a kind of the other.</source>
        <translation>Die Dokumente nennen weder „%1“ eine Art von „%2“ noch umgekehrt.</translation>
    </message>
    <message>
        <source>The documents call “%1” a kind of “%2”, with a rating of %3 out of 1.</source>
        <translation>Die Dokumente nennen „%1“ eine Art von „%2“, mit einer Bewertung von %3 von 1.</translation>
    </message>
    <message>
        <source>The words around “%1” and “%2” in the documents are %3% alike.</source>
        <translation>Die Wörter um „%1“ und „%2“ in den Dokumenten gleichen sich zu %3%.</translation>
    </message>
    <message numerus="yes">
        <source>The documents list “%1” and “%2” side by side %n time(s).</source>
        <translation>
            <numerusform>Die Dokumente zählen „%1“ und „%2“ %n-mal nebeneinander auf.</numerusform>
            <numerusform>Die Dokumente zählen „%1“ und „%2“ %n-mal nebeneinander auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The documents list “%1” and “%2” with other classes, but never together.</source>
        <translation>Die Dokumente zählen „%1“ und „%2“ mit anderen Klassen auf, aber nie gemeinsam.</translation>
    </message>
    <message numerus="yes">
        <source>The documents set “%1” against “%2” with “either” or “neither” %n time(s).</source>
        <translation>
            <numerusform>Die Dokumente stellen „%1“ und „%2“ %n-mal mit „either“ oder „neither“ gegenüber.</numerusform>
            <numerusform>Die Dokumente stellen „%1“ und „%2“ %n-mal mit „either“ oder „neither“ gegenüber.</numerusform>
        </translation>
    </message>
    <message>
        <source>The documents never set “%1” against “%2” with “either” or “neither”.</source>
        <translation>Die Dokumente stellen „%1“ und „%2“ nie mit „either“ oder „neither“ gegenüber.</translation>
    </message>
    <message>
        <source>Finding classes in the documents</source>
        <translation>Klassen werden in den Dokumenten gesucht</translation>
    </message>
    <message>
        <source>In the WordNet dictionary, one of “%1” and “%2” is a kind of the other.</source>
        <translation>Im Wörterbuch WordNet ist „%1“ eine Art von „%2“ oder umgekehrt.</translation>
    </message>
    <message>
        <source>The WordNet dictionary gives no sign that one of “%1” and “%2” is a kind of the other.</source>
        <translation>Das Wörterbuch WordNet deutet nicht an, dass „%1“ eine Art von „%2“ ist oder umgekehrt.</translation>
    </message>
    <message>
        <source>“%1” and “%2” both name people, and one person can have several roles.</source>
        <translation>„%1“ und „%2“ bezeichnen beide Personen, und eine Person kann mehrere Rollen haben.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do not look like two roles that one person could have.</source>
        <translation>„%1“ und „%2“ wirken nicht wie zwei Rollen, die eine Person haben könnte.</translation>
    </message>
    <message>
        <source>“%1” and “%2” lie below one class of people, where roles mix.</source>
        <translation>„%1“ und „%2“ liegen unter einer Klasse von Personen, wo sich Rollen mischen.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do not lie below one class of people.</source>
        <translation>„%1“ und „%2“ liegen nicht unter einer Klasse von Personen.</translation>
    </message>
    <message>
        <source>The WordNet dictionary does not know “%1”, so meanings were not compared.</source>
        <translation>Das Wörterbuch WordNet kennt „%1“ nicht, daher wurden keine Bedeutungen verglichen.</translation>
    </message>
    <message>
        <source>The WordNet dictionary knows both only as “%1”, so meanings were not compared.</source>
        <translation>Das Wörterbuch WordNet kennt beide nur als „%1“, daher wurden keine Bedeutungen verglichen.</translation>
    </message>
    <message>
        <source>In the WordNet dictionary, “%1” and “%2” share no specific kind (%3% alike).</source>
        <translation>Im Wörterbuch WordNet haben „%1“ und „%2“ keinen spezifischen Oberbegriff gemeinsam (%3% ähnlich).</translation>
    </message>
    <message>
        <source>In the WordNet dictionary, “%1” and “%2” both come under “%3” (%4% alike).</source>
        <translation>Im Wörterbuch WordNet fallen „%1“ und „%2“ beide unter „%3“ (%4% ähnlich).</translation>
    </message>
    <message>
        <source>In their closest WordNet senses, “%1” and “%2” both come under “%3” (%4% alike).</source>
        <translation>In ihren nächsten WordNet-Bedeutungen fallen „%1“ und „%2“ beide unter „%3“ (%4% ähnlich).</translation>
    </message>
    <message>
        <source>Word meanings</source>
        <translation>Wortbedeutungen</translation>
    </message>
    <message>
        <source>Closest meanings</source>
        <translation>Nächste Bedeutungen</translation>
    </message>
    <message>
        <source>Dictionary kinds</source>
        <translation>Arten im Wörterbuch</translation>
    </message>
    <message>
        <source>Roles of people</source>
        <translation>Rollen von Personen</translation>
    </message>
    <message>
        <source>Family of people</source>
        <translation>Familie von Personen</translation>
    </message>
    <message>
        <source>Measuring the examples</source>
        <translation>Beispiele werden gemessen</translation>
    </message>
    <message>
        <source>Known overlap</source>
        <translation>Bekannte Überlappung</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hierarchie</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Stated disjointness</source>
        <translation>Angegebene Disjunktheit</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>WordNet</source>
        <translation>WordNet</translation>
    </message>
    <message>
        <source>OntoClean</source>
        <translation>OntoClean</translation>
    </message>
    <message>
        <source>Meta algorithm</source>
        <translation>Meta-Algorithmus</translation>
    </message>
    <message>
        <source>Testing on held-out ontologies</source>
        <translation>Test an zurückgehaltenen Ontologien</translation>
    </message>
    <message>
        <source>model file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>This is no model of disjointness.</source>
        <translation>Dies ist kein Modell für Disjunktheit.</translation>
    </message>
    <message>
        <source>Optional: texts about the domain, as plain text, Markdown, HTML, PDF or JSON Lines.</source>
        <translation>Optional: Texte über das Fachgebiet, als reiner Text, Markdown, HTML, PDF oder JSON Lines.</translation>
    </message>
    <message>
        <source>Earlier answers</source>
        <translation>Frühere Antworten</translation>
    </message>
    <message>
        <source>A folksonomy: a table with the columns resource and tag.</source>
        <translation>Eine Folksonomie: eine Tabelle mit den Spalten resource und tag.</translation>
    </message>
    <message>
        <source>Tables (*.tsv *.csv *.txt)</source>
        <translation>Tabellen (*.tsv *.csv *.txt)</translation>
    </message>
    <message>
        <source>A run without a limit may look at %1 pairs and propose %2, and this one needs more. Set a limit or choose a branch.</source>
        <translation>Ein Lauf ohne Obergrenze darf %1 Paare betrachten und %2 vorschlagen, und dieser braucht mehr. Setzen Sie eine Grenze, oder wählen Sie einen Zweig.</translation>
    </message>
    <message>
        <source>There are too many pairs to look at all, so only %1 of the most general were considered. Choose a branch to reach the others.</source>
        <translation>Es sind zu viele Paare, daher wurden nur %1 der allgemeinsten betrachtet. Wählen Sie einen Zweig, um die übrigen zu erreichen.</translation>
    </message>
    <message>
        <source>Kept the best %1 of %2 proposals. Raise the limit to see more.</source>
        <translation>Die besten %1 von %2 Vorschlägen wurden behalten. Erhöhen Sie die Höchstzahl, um mehr zu sehen.</translation>
    </message>
    <message>
        <source>Learning from the answers so far</source>
        <translation>Aus den bisherigen Antworten wird gelernt</translation>
    </message>
    <message>
        <source>No known overlap</source>
        <translation>Keine bekannte Überlappung</translation>
    </message>
    <message>
        <source>Neither “%1” nor “%2” is stated to be a kind of the other, and they share no subclass or individual.</source>
        <translation>Weder „%1“ noch „%2“ ist als Art der anderen Klasse angegeben, und sie teilen weder Unterklassen noch Individuen.</translation>
    </message>
    <message>
        <source>Learned from earlier answers, most of all from the yes on “%1” and “%2”.</source>
        <translation>Aus früheren Antworten gelernt, vor allem aus dem Ja zu „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>Learned from earlier answers, most of all from the no on “%1” and “%2”.</source>
        <translation>Aus früheren Antworten gelernt, vor allem aus dem Nein zu „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>“%1” has %2 children, and a matrix shows at most %3. Learn in this branch instead.</source>
        <translation>„%1“ hat %2 Unterklassen, und eine Matrix zeigt höchstens %3. Lernen Sie stattdessen in diesem Zweig.</translation>
    </message>
    <message>
        <source>asserted disjoint</source>
        <translation>disjunkt angegeben</translation>
    </message>
    <message>
        <source>entailed disjoint</source>
        <translation>disjunkt gefolgert</translation>
    </message>
    <message>
        <source>known overlap</source>
        <translation>überlappend</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>Reading the pairs</source>
        <translation>Paare werden gelesen</translation>
    </message>
    <message>
        <source>unless related</source>
        <translation>außer verwandt</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>+ text, tags</source>
        <translation>+ Text, Tags</translation>
    </message>
    <message>
        <source>+ %1 random</source>
        <translation>+ %1 zufällige</translation>
    </message>
    <message>
        <source>+ %1 uncertain</source>
        <translation>+ %1 unsichere</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Training needs two or more subfolders with ontology.ttl and pairs in pairs-closed.tsv.</source>
        <translation>Das Training braucht mindestens zwei Unterordner mit ontology.ttl und Paaren in pairs-closed.tsv.</translation>
    </message>
    <message>
        <source>Each ontology is rated by a model that was made without it.</source>
        <translation>Jede Ontologie wird von einem Modell bewertet, das ohne sie erstellt wurde.</translation>
    </message>
    <message>
        <source>Closed pairs, macro-F1</source>
        <translation>Geschlossene Paare, Makro-F1</translation>
    </message>
    <message>
        <source>Closed pairs, AUC</source>
        <translation>Geschlossene Paare, AUC</translation>
    </message>
    <message>
        <source>Partly stated, open pairs, AUC</source>
        <translation>Teils angegeben, offene Paare, AUC</translation>
    </message>
    <message>
        <source>Sure pairs, macro-F1</source>
        <translation>Sichere Paare, Makro-F1</translation>
    </message>
    <message>
        <source>Hidden pairs, AUC</source>
        <translation>Verborgene Paare, AUC</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Kalibrierungsfehler</translation>
    </message>
    <message>
        <source>open pairs</source>
        <translation>offene Paare</translation>
    </message>
    <message>
        <source>open siblings</source>
        <translation>offene Geschwister</translation>
    </message>
    <message>
        <source>Testing on held-out pairs</source>
        <translation>Test an zurückgehaltenen Paaren</translation>
    </message>
    <message>
        <source>Ranking the features</source>
        <translation>Merkmale werden gereiht</translation>
    </message>
    <message>
        <source>Every feature is switched off, so there is nothing to learn from.</source>
        <translation>Alle Merkmale sind abgeschaltet, also gibt es nichts zum Lernen.</translation>
    </message>
    <message>
        <source>How many pairs were tested.</source>
        <translation>Wie viele Paare getestet wurden.</translation>
    </message>
    <message>
        <source>Labelled +</source>
        <translation>Mit Label +</translation>
    </message>
    <message>
        <source>How many of them have the label +.</source>
        <translation>Wie viele davon das Label + haben.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Korrektheit</translation>
    </message>
    <message>
        <source>The share of right answers.</source>
        <translation>Der Anteil richtiger Antworten.</translation>
    </message>
    <message>
        <source>Majority baseline</source>
        <translation>Mehrheits-Baseline</translation>
    </message>
    <message>
        <source>The accuracy of always giving the commoner label.</source>
        <translation>Die Korrektheit, wenn immer das häufigere Label gewählt wird.</translation>
    </message>
    <message>
        <source>Random baseline</source>
        <translation>Zufalls-Baseline</translation>
    </message>
    <message>
        <source>The expected accuracy of tossing a coin.</source>
        <translation>Die erwartete Korrektheit eines Münzwurfs.</translation>
    </message>
    <message>
        <source>Precision +</source>
        <translation>Precision +</translation>
    </message>
    <message>
        <source>The share of the answers + that are right.</source>
        <translation>Der Anteil der Antworten +, die richtig sind.</translation>
    </message>
    <message>
        <source>Recall +</source>
        <translation>Recall +</translation>
    </message>
    <message>
        <source>The share of the pairs labelled + that were found.</source>
        <translation>Der Anteil der Paare mit Label +, die gefunden wurden.</translation>
    </message>
    <message>
        <source>F +</source>
        <translation>F +</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall for +.</source>
        <translation>Das harmonische Mittel aus Precision und Recall für +.</translation>
    </message>
    <message>
        <source>Precision −</source>
        <translation>Precision −</translation>
    </message>
    <message>
        <source>The share of the answers − that are right.</source>
        <translation>Der Anteil der Antworten −, die richtig sind.</translation>
    </message>
    <message>
        <source>Recall −</source>
        <translation>Recall −</translation>
    </message>
    <message>
        <source>The share of the pairs labelled − that were found.</source>
        <translation>Der Anteil der Paare mit Label −, die gefunden wurden.</translation>
    </message>
    <message>
        <source>F −</source>
        <translation>F −</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall for −.</source>
        <translation>Das harmonische Mittel aus Precision und Recall für −.</translation>
    </message>
    <message>
        <source>Mean precision</source>
        <translation>Mittlere Precision</translation>
    </message>
    <message>
        <source>The mean of the two labels’ precision.</source>
        <translation>Das Mittel der Precision beider Labels.</translation>
    </message>
    <message>
        <source>Mean recall</source>
        <translation>Mittlerer Recall</translation>
    </message>
    <message>
        <source>The mean of the two labels’ recall.</source>
        <translation>Das Mittel des Recalls beider Labels.</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>The mean of the two labels’ F.</source>
        <translation>Das Mittel des F-Maßes beider Labels.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>The chance that a pair labelled + is rated above one labelled −.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Paar mit Label + höher bewertet wird als eines mit Label −.</translation>
    </message>
    <message>
        <source>The mean gap between confidence and the share of +, in ten bins. Lower is better.</source>
        <translation>Der mittlere Abstand zwischen Konfidenz und Anteil von +, in zehn Intervallen. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Ontology mean</source>
        <translation>Mittel der Ontologien</translation>
    </message>
    <message>
        <source>Skipped, since it has no labelled pair.</source>
        <translation>Übersprungen, da ohne gelabeltes Paar.</translation>
    </message>
    <message>
        <source>No folder in here has labelled pairs in %1 beside ontology.ttl.</source>
        <translation>Kein Ordner hierin hat neben ontology.ttl gelabelte Paare in %1.</translation>
    </message>
    <message>
        <source>Skipped for lack of %1: %2.</source>
        <translation>Übersprungen, weil %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>No annotation answers what this learner asks. Take the labels from a table.</source>
        <translation>Keine Annotation beantwortet, was dieses Lernverfahren fragt. Entnehmen Sie die Labels einer Tabelle.</translation>
    </message>
    <message>
        <source>The %1 is empty. Annotate pairs first, or take the labels from a table.</source>
        <translation>Die %1 ist leer. Annotieren Sie zuerst Paare, oder entnehmen Sie die Labels einer Tabelle.</translation>
    </message>
    <message>
        <source>Learning needs at least %1 pairs of each label, but there are %2 with + and %3 with -.</source>
        <translation>Zum Lernen braucht es mindestens %1 Paare je Label, es gibt aber %2 mit + und %3 mit -.</translation>
    </message>
    <message>
        <source>There are %L1 labelled pairs; the limit is %L2.</source>
        <translation>Es gibt %L1 gelabelte Paare; die Grenze liegt bei %L2.</translation>
    </message>
    <message>
        <source>50% majority set</source>
        <translation>50%-Mehrheitsmenge</translation>
    </message>
    <message>
        <source>100% majority set</source>
        <translation>100%-Mehrheitsmenge</translation>
    </message>
    <message>
        <source>%1 of %2 or more votes</source>
        <translation>%1 aus mindestens %2 Stimmen</translation>
    </message>
    <message>
        <source>Least votes</source>
        <translation>Mindestzahl der Stimmen</translation>
    </message>
    <message>
        <source>Leave the pairs with fewer votes and no ruling out of the majority set.</source>
        <translation>Die Paare mit weniger Stimmen und ohne Schiedsspruch nicht in die Mehrheitsmenge aufnehmen.</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>There are only %1 different pairs for %2 folds.</source>
        <translation>Es gibt nur %1 verschiedene Paare für %2 Folds.</translation>
    </message>
    <message>
        <source>No labelled pair is one of siblings, so there are none to hold out.</source>
        <translation>Kein gelabeltes Paar besteht aus Geschwistern, also lässt sich keines zurückhalten.</translation>
    </message>
    <message>
        <source>Holding out an ontology needs a folder with the labelled pairs of two or more.</source>
        <translation>Um eine Ontologie zurückzuhalten, braucht es einen Ordner mit den gelabelten Paaren von mindestens zweien.</translation>
    </message>
    <message>
        <source>Learning needs both labels, but the pairs that are not held out have %1 with + and %2 with -.</source>
        <translation>Zum Lernen braucht es beide Labels, aber unter den nicht zurückgehaltenen Paaren sind %1 mit + und %2 mit -.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Test on each fold in turn, on the siblings after training on the other pairs, or on each ontology of a folder after training on the others.</source>
        <translation>Reihum an jedem Fold testen, an den Geschwistern nach Training mit den übrigen Paaren, oder an jeder Ontologie eines Ordners nach Training mit den übrigen.</translation>
    </message>
    <message>
        <source>Each fold in turn</source>
        <translation>Reihum jeder Fold</translation>
    </message>
    <message>
        <source>The siblings</source>
        <translation>Die Geschwister</translation>
    </message>
    <message>
        <source>Each ontology in turn</source>
        <translation>Reihum jede Ontologie</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Into how many parts the pairs are dealt.</source>
        <translation>Auf wie viele Teile die Paare verteilt werden.</translation>
    </message>
    <message>
        <source>Fixes how the pairs are dealt into folds.</source>
        <translation>Legt fest, wie die Paare auf die Folds verteilt werden.</translation>
    </message>
    <message>
        <source>held-out siblings</source>
        <translation>Geschwister zurückgehalten</translation>
    </message>
    <message>
        <source>held-out ontology</source>
        <translation>Ontologie zurückgehalten</translation>
    </message>
    <message>
        <source>%1-fold</source>
        <translation>%1-fach</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Gain ratio</source>
        <translation>Gain Ratio</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>In this ontology</source>
        <translation>In dieser Ontologie</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>In the other</source>
        <translation>In der anderen</translation>
    </message>
    <message>
        <source>IRI here</source>
        <translation>IRI hier</translation>
    </message>
    <message>
        <source>IRI there</source>
        <translation>IRI dort</translation>
    </message>
    <message>
        <source>The reference has no mapping for this ontology.</source>
        <translation>Die Referenz hat keine Zuordnung für diese Ontologie.</translation>
    </message>
    <message>
        <source>with a relation that the reference never uses</source>
        <translation>mit einer Beziehung, die die Referenz nie verwendet</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entitäten</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Recall+</source>
        <translation>Recall+</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message numerus="yes">
        <source>The reference has %Ln mapping(s) of what this ontology lacks.</source>
        <translation>
            <numerusform>Die Referenz hat %Ln Zuordnung zu etwas, das dieser Ontologie fehlt.</numerusform>
            <numerusform>Die Referenz hat %Ln Zuordnungen zu etwas, das dieser Ontologie fehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recall+ needs the other ontology, for its labels.</source>
        <translation>Recall+ braucht die andere Ontologie wegen ihrer Labels.</translation>
    </message>
    <message>
        <source>The row lacks its source or its target.</source>
        <translation>Der Zeile fehlt die Quelle oder das Ziel.</translation>
    </message>
    <message>
        <source>SSSOM needs a header row with the columns subject_id, predicate_id and object_id.</source>
        <translation>SSSOM braucht eine Kopfzeile mit den Spalten subject_id, predicate_id und object_id.</translation>
    </message>
    <message>
        <source>with a proposal of another kind</source>
        <translation>mit einem Vorschlag anderer Art</translation>
    </message>
    <message>
        <source>that a reviewer was unsure of</source>
        <translation>mit dem Urteil „unsicher“</translation>
    </message>
    <message>
        <source>leading elsewhere than into the other ontology</source>
        <translation>mit einem Ziel außerhalb der anderen Ontologie</translation>
    </message>
    <message>
        <source>There are no mappings to export.</source>
        <translation>Es gibt keine Zuordnungen zum Exportieren.</translation>
    </message>
    <message>
        <source>Rejected in %1.</source>
        <translation>Abgelehnt in %1.</translation>
    </message>
    <message>
        <source>Proposed in %1.</source>
        <translation>Vorgeschlagen in %1.</translation>
    </message>
    <message>
        <source>about what this ontology lacks</source>
        <translation>über etwas, das dieser Ontologie fehlt</translation>
    </message>
    <message>
        <source>about what the other ontology lacks</source>
        <translation>über etwas, das der anderen Ontologie fehlt</translation>
    </message>
    <message>
        <source>without a full IRI</source>
        <translation>ohne vollständige IRI</translation>
    </message>
    <message>
        <source>The file has no mapping for this ontology.</source>
        <translation>Die Datei hat keine Zuordnung für diese Ontologie.</translation>
    </message>
    <message>
        <source>The file has more than %L1 mappings for this ontology.</source>
        <translation>Die Datei hat mehr als %L1 Zuordnungen für diese Ontologie.</translation>
    </message>
    <message>
        <source>about a pair that is decided already</source>
        <translation>über ein schon entschiedenes Paar</translation>
    </message>
    <message>
        <source>that another row negates</source>
        <translation>mit Verneinung in einer anderen Zeile</translation>
    </message>
    <message>
        <source>about the same pair as another row</source>
        <translation>über dasselbe Paar wie eine andere Zeile</translation>
    </message>
    <message numerus="yes">
        <source>Turned %Ln row(s) round, to start from this ontology.</source>
        <translation>
            <numerusform>%Ln Zeile wurde umgekehrt, damit sie von dieser Ontologie ausgeht.</numerusform>
            <numerusform>%Ln Zeilen wurden umgekehrt, damit sie von dieser Ontologie ausgehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file rejects %Ln further pair(s).</source>
        <translation>
            <numerusform>Die Datei lehnt %Ln weiteres Paar ab.</numerusform>
            <numerusform>Die Datei lehnt %Ln weitere Paare ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>The module needs another IRI than the ontology’s.</source>
        <translation>Das Modul braucht eine andere IRI als die Ontologie.</translation>
    </message>
    <message>
        <source>Reading the decisions</source>
        <translation>Entscheidungen werden gelesen</translation>
    </message>
    <message>
        <source>An axiom of decision %1 is damaged.</source>
        <translation>Ein Axiom der Entscheidung %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>No axiom has been accepted in this ontology.</source>
        <translation>In dieser Ontologie wurde kein Axiom angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>The module holds %Ln accepted axiom(s).</source>
        <translation>
            <numerusform>Das Modul enthält %Ln angenommenes Axiom.</numerusform>
            <numerusform>Das Modul enthält %Ln angenommene Axiome.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is a new class.</source>
        <translation>„%1“ ist eine neue Klasse.</translation>
    </message>
    <message>
        <source>The axiom of this decision is damaged.</source>
        <translation>Das Axiom dieser Entscheidung ist beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more axiom(s)</source>
        <translation>
            <numerusform>und %Ln weiteres Axiom</numerusform>
            <numerusform>und %Ln weitere Axiome</numerusform>
        </translation>
    </message>
    <message>
        <source>A rationale without a verdict is not kept.</source>
        <translation>Eine Begründung ohne Urteil wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The verdict must be yes, no, ? or empty, not “%1”.</source>
        <translation>Das Urteil muss yes, no, ? oder leer sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>This row has a verdict, but no id.</source>
        <translation>Diese Zeile hat ein Urteil, aber keine ID.</translation>
    </message>
    <message>
        <source>No row has a verdict. Fill in yes, no or ? in the column “verdict”.</source>
        <translation>Keine Zeile hat ein Urteil. Tragen Sie in der Spalte „verdict“ yes, no oder ? ein.</translation>
    </message>
    <message>
        <source>Line %1 gives the same proposal another verdict.</source>
        <translation>Zeile %1 gibt demselben Vorschlag ein anderes Urteil.</translation>
    </message>
    <message>
        <source>No proposal is open.</source>
        <translation>Kein Vorschlag ist offen.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message numerus="yes">
        <source>The table holds %Ln open proposal(s).</source>
        <translation>
            <numerusform>Die Tabelle enthält %Ln offenen Vorschlag.</numerusform>
            <numerusform>Die Tabelle enthält %Ln offene Vorschläge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill in yes, no or ? in the column “verdict”.</source>
        <translation>Tragen Sie in der Spalte „verdict“ yes, no oder ? ein.</translation>
    </message>
    <message>
        <source>recorded in an import</source>
        <translation>in einem Import festgehalten</translation>
    </message>
    <message>
        <source>Reviewed by %1</source>
        <translation>Begutachtet von %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Review of %1</source>
        <translation>Begutachtung von %1</translation>
    </message>
    <message>
        <source>Review report</source>
        <translation>Bericht der Begutachtung</translation>
    </message>
    <message>
        <source>Proposed by Axiomat’s learners. A confidence is the learner’s own, and need not be a probability.</source>
        <translation>Vorgeschlagen von Axiomats Lernverfahren. Eine Konfidenz ist die des jeweiligen Verfahrens und muss keine Wahrscheinlichkeit sein.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation’s language</comment>
        <translation>de</translation>
    </message>
    <message numerus="yes">
        <source>The report holds %Ln decision(s).</source>
        <translation>
            <numerusform>Der Bericht enthält %Ln Entscheidung.</numerusform>
            <numerusform>Der Bericht enthält %Ln Entscheidungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, since ROBOT would misread a name, IRI or value in it: %1</source>
        <translation>Ausgelassen, da ROBOT darin einen Namen, eine IRI oder einen Wert falsch lesen würde: %1</translation>
    </message>
    <message>
        <source>Left out, since a template has no form for it: %1</source>
        <translation>Ausgelassen, da ein Template dafür keine Form hat: %1</translation>
    </message>
    <message numerus="yes">
        <source>The template holds %Ln accepted axiom(s).</source>
        <translation>
            <numerusform>Das Template enthält %Ln angenommenes Axiom.</numerusform>
            <numerusform>Das Template enthält %Ln angenommene Axiome.</numerusform>
        </translation>
    </message>
    <message>
        <source>ROBOT needs this ontology as its --input, to find some of the names.</source>
        <translation>ROBOT braucht diese Ontologie als --input, um einige der Namen zu finden.</translation>
    </message>
    <message numerus="yes">
        <source>ROBOT may drop the provenance of %Ln axiom(s) in EC and TI columns.</source>
        <translation>
            <numerusform>ROBOT kann die Herkunftsangaben von %Ln Axiom in EC- und TI-Spalten verwerfen.</numerusform>
            <numerusform>ROBOT kann die Herkunftsangaben von %Ln Axiomen in EC- und TI-Spalten verwerfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The label “%1” is left out, since a spreadsheet would take it for a formula.</source>
        <translation>Das Label „%1“ wird ausgelassen, da eine Tabellenkalkulation es für eine Formel halten würde.</translation>
    </message>
    <message>
        <source>Accepting would make the ontology inconsistent.</source>
        <translation>Das Annehmen würde die Ontologie inkonsistent machen.</translation>
    </message>
    <message>
        <source>Accepting would make “%1” unsatisfiable.</source>
        <translation>Das Annehmen würde „%1“ unerfüllbar machen.</translation>
    </message>
    <message>
        <source>Accepting would close a cycle.</source>
        <translation>Das Annehmen würde einen Zyklus schließen.</translation>
    </message>
    <message>
        <source>No proposal has the id %1.</source>
        <translation>Kein Vorschlag hat die ID %1.</translation>
    </message>
    <message>
        <source>No id in the table is that of a known proposal. It needs the run that it was made from.</source>
        <translation>Keine ID in der Tabelle gehört zu einem bekannten Vorschlag. Sie braucht den Lauf, aus dem sie erstellt wurde.</translation>
    </message>
    <message>
        <source>Recording the verdicts</source>
        <translation>Urteile werden festgehalten</translation>
    </message>
    <message>
        <source>%1 has accepted this proposal. Reopen that decision first.</source>
        <translation>%1 hat diesen Vorschlag angenommen. Nehmen Sie zuerst jene Entscheidung zurück.</translation>
    </message>
    <message>
        <source>%1 has rejected this proposal. Reopen that decision first.</source>
        <translation>%1 hat diesen Vorschlag abgelehnt. Nehmen Sie zuerst jene Entscheidung zurück.</translation>
    </message>
    <message>
        <source>This verdict is on record with another rationale, which stays.</source>
        <translation>Dieses Urteil ist mit einer anderen Begründung festgehalten, die bestehen bleibt.</translation>
    </message>
    <message>
        <source>Accepting would make a rejected pair disjoint after all.</source>
        <translation>Das Annehmen würde ein abgelehntes Paar doch disjunkt machen.</translation>
    </message>
    <message>
        <source>It takes the lines %1 together.</source>
        <translation>Dazu führen die Zeilen %1 zusammen.</translation>
    </message>
    <message>
        <source>The built-in reasoner passed over some axioms, so a conflict may have gone unnoticed. A check with Konclude is complete.</source>
        <translation>Der eingebaute Reasoner hat einige Axiome übergangen, daher kann ein Konflikt unbemerkt geblieben sein. Eine Prüfung mit Konclude ist vollständig.</translation>
    </message>
    <message>
        <source>No verdict was recorded.</source>
        <translation>Kein Urteil wurde festgehalten.</translation>
    </message>
    <message numerus="yes">
        <source>Recorded %Ln verdict(s): %1 accepted, %2 rejected, %3 unsure.</source>
        <translation>
            <numerusform>%Ln Urteil festgehalten: %1 angenommen, %2 abgelehnt, %3 unsicher.</numerusform>
            <numerusform>%Ln Urteile festgehalten: %1 angenommen, %2 abgelehnt, %3 unsicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln verdict(s) already on record.</source>
        <translation>
            <numerusform>%Ln bereits festgehaltenes Urteil übergangen.</numerusform>
            <numerusform>%Ln bereits festgehaltene Urteile übergangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln conflicting proposal(s) open.</source>
        <translation>
            <numerusform>%Ln Vorschlag mit Konflikt bleibt offen.</numerusform>
            <numerusform>%Ln Vorschläge mit Konflikt bleiben offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting phrases</source>
        <translation>Phrasen werden gezählt</translation>
    </message>
    <message>
        <source>Ranking phrases</source>
        <translation>Phrasen werden gereiht</translation>
    </message>
    <message>
        <source>Quoting passages</source>
        <translation>Textstellen werden zitiert</translation>
    </message>
    <message>
        <source>This is no model of key phrases.</source>
        <translation>Dies ist kein Modell für Schlüsselphrasen.</translation>
    </message>
    <message>
        <source>The model was trained on other features. Train it again.</source>
        <translation>Das Modell wurde mit anderen Merkmalen trainiert. Trainieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Measuring phrases</source>
        <translation>Phrasen werden gemessen</translation>
    </message>
    <message>
        <source>The table names no document of the folder “docs” beside it.</source>
        <translation>Die Tabelle nennt kein Dokument aus dem Ordner „docs“ neben ihr.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Mean F1 of the ten best phrases, on documents held out from training</source>
        <translation>Mittleres F1 der zehn besten Phrasen, an vom Training zurückgehaltenen Dokumenten</translation>
    </message>
    <message>
        <source>set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>cross-validated</source>
        <translation>kreuzvalidiert</translation>
    </message>
    <message>
        <source>each document alone</source>
        <translation>jedes Dokument allein</translation>
    </message>
    <message>
        <source>trained on the other sets</source>
        <translation>mit den übrigen trainiert</translation>
    </message>
    <message>
        <source>A folder of sets, each a folder with “docs” and a table gold.tsv of doc and phrase</source>
        <translation>Ein Ordner mit Datensätzen, jeder ein Ordner mit „docs“ und einer Tabelle gold.tsv aus doc und phrase</translation>
    </message>
    <message>
        <source>There is no set of documents in this folder.</source>
        <translation>In diesem Ordner gibt es keinen Datensatz mit Dokumenten.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>WordNet cannot be read (%1). Install the package wordnet-base.</source>
        <translation>WordNet kann nicht gelesen werden (%1). Installieren Sie das Paket wordnet-base.</translation>
    </message>
    <message>
        <source>With the other ontology and the accepted mappings, a class or property could have no members.</source>
        <translation>Mit der anderen Ontologie und den angenommenen Zuordnungen könnte eine Klasse oder Eigenschaft keine Mitglieder haben.</translation>
    </message>
    <message>
        <source>Mapped without the documents, since an ontology has more than %L1 classes.</source>
        <translation>Ohne die Dokumente zugeordnet, da eine Ontologie mehr als %L1 Klassen hat.</translation>
    </message>
    <message>
        <source>Kept the best %L1 of %L2 matches.</source>
        <translation>Die besten %L1 von %L2 Zuordnungen wurden behalten.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Optional: a third ontology of the same domain, whose synonyms mediate between the two.</source>
        <translation>Optional: eine dritte Ontologie desselben Fachgebiets, deren Synonyme zwischen beiden vermitteln.</translation>
    </message>
    <message>
        <source>Match the classes and properties with those of another ontology</source>
        <translation>Die Klassen und Eigenschaften denen einer anderen Ontologie zuordnen</translation>
    </message>
    <message>
        <source>The ontology to map to. It is only read.</source>
        <translation>Die Ontologie, der zugeordnet wird. Sie wird nur gelesen.</translation>
    </message>
    <message>
        <source>Ontologies (*.owl *.rdf *.ttl *.nt *.owx *.ofn *.omn *.obo *.gz);;All files (*)</source>
        <translation>Ontologien (*.owl *.rdf *.ttl *.nt *.owx *.ofn *.omn *.obo *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Finding exemplars for this ontology</source>
        <translation>Beispieltexte für diese Ontologie werden gesucht</translation>
    </message>
    <message>
        <source>Finding exemplars for the other ontology</source>
        <translation>Beispieltexte für die andere Ontologie werden gesucht</translation>
    </message>
    <message>
        <source>An exemplar to exclude is written CLASS|DOCUMENT, not “%1”.</source>
        <translation>Ein auszuschließender Beispieltext wird als CLASS|DOCUMENT geschrieben, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be excluded: no class of that name has such an exemplar.</source>
        <translation>„%1“ kann nicht ausgeschlossen werden: Keine Klasse dieses Namens hat einen solchen Beispieltext.</translation>
    </message>
    <message>
        <source>Classifying exemplars</source>
        <translation>Beispieltexte werden klassifiziert</translation>
    </message>
    <message>
        <source>Classifying exemplars against complements</source>
        <translation>Beispieltexte werden gegen Komplemente klassifiziert</translation>
    </message>
    <message>
        <source>Of the exemplars of “%1”, %2% read like those of “%3”.</source>
        <translation>Von den Beispieltexten zu „%1“ lesen sich %2% wie die zu „%3“.</translation>
    </message>
    <message>
        <source>Telling words: %1.</source>
        <translation>Bezeichnende Wörter: %1.</translation>
    </message>
    <message>
        <source>Exemplars</source>
        <translation>Beispieltexte</translation>
    </message>
    <message>
        <source>The paper&apos;s method compares texts about the classes. Give documents to search (--corpus), or folders of exemplars (--source-exemplars and --target-exemplars).</source>
        <translation>Die Methode des Papers vergleicht Texte über die Klassen. Geben Sie Dokumente zum Durchsuchen (--corpus) oder Ordner mit Beispieltexten an (--source-exemplars und --target-exemplars).</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>With these exemplars and your decisions, it is no longer proposed.</source>
        <translation>Mit diesen Beispieltexten und Ihren Entscheidungen wird dies nicht mehr vorgeschlagen.</translation>
    </message>
    <message>
        <source>Exemplars must be in a folder with one subfolder for each class.</source>
        <translation>Beispieltexte müssen in einem Ordner mit einem Unterordner je Klasse liegen.</translation>
    </message>
    <message>
        <source>The folders of exemplars have no document that can be read.</source>
        <translation>Die Ordner mit Beispieltexten enthalten kein lesbares Dokument.</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>What joins a class&apos;s name in the search for its exemplars.</source>
        <translation>Was bei der Suche nach Beispieltexten zum Namen einer Klasse hinzukommt.</translation>
    </message>
    <message>
        <source>The path from the root</source>
        <translation>Pfad von der Wurzel</translation>
    </message>
    <message>
        <source>The class and its parent</source>
        <translation>Klasse und Oberklasse</translation>
    </message>
    <message>
        <source>The path and the properties</source>
        <translation>Pfad und Eigenschaften</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>What is kept of each exemplar.</source>
        <translation>Was von jedem Beispieltext behalten wird.</translation>
    </message>
    <message>
        <source>The whole text</source>
        <translation>Der ganze Text</translation>
    </message>
    <message>
        <source>Sentences with a keyword</source>
        <translation>Sätze mit Stichwort</translation>
    </message>
    <message>
        <source>Paragraphs with a keyword</source>
        <translation>Absätze mit Stichwort</translation>
    </message>
    <message>
        <source>Tell apart</source>
        <translation>Unterscheiden</translation>
    </message>
    <message>
        <source>The categories that exemplars are sorted into.</source>
        <translation>Die Kategorien, in die Beispieltexte eingeteilt werden.</translation>
    </message>
    <message>
        <source>The leaf classes</source>
        <translation>Die Blattklassen</translation>
    </message>
    <message>
        <source>Each class and all others</source>
        <translation>Jede Klasse und alle anderen</translation>
    </message>
    <message>
        <source>Each class and the rest of its parent</source>
        <translation>Jede Klasse und der Rest ihrer Oberklasse</translation>
    </message>
    <message>
        <source>Without documents, which is much faster</source>
        <translation>Ohne Dokumente, was viel schneller ist</translation>
    </message>
    <message>
        <source>Exemplars, this ontology</source>
        <translation>Beispieltexte, hier</translation>
    </message>
    <message>
        <source>A folder with a subfolder of texts for each class of the open ontology.</source>
        <translation>Ein Ordner mit einem Unterordner von Texten für jede Klasse der geöffneten Ontologie.</translation>
    </message>
    <message>
        <source>Exemplars, the other</source>
        <translation>Beispieltexte, dort</translation>
    </message>
    <message>
        <source>A folder with a subfolder of texts for each class of the other ontology.</source>
        <translation>Ein Ordner mit einem Unterordner von Texten für jede Klasse der anderen Ontologie.</translation>
    </message>
    <message>
        <source>Exemplars a class</source>
        <translation>Beispieltexte je Klasse</translation>
    </message>
    <message>
        <source>How many documents the search takes for each class.</source>
        <translation>Wie viele Dokumente die Suche je Klasse nimmt.</translation>
    </message>
    <message>
        <source>Keep one sense</source>
        <translation>Eine Bedeutung behalten</translation>
    </message>
    <message>
        <source>Cluster the exemplars of each class, and keep the cluster that fits its query.</source>
        <translation>Die Beispieltexte jeder Klasse clustern und den Cluster behalten, der zur Anfrage passt.</translation>
    </message>
    <message>
        <source>Excluded exemplars</source>
        <translation>Ausgeschlossene Texte</translation>
    </message>
    <message>
        <source>Each is CLASS|DOCUMENT, the document given by its path or title.</source>
        <translation>Jeweils CLASS|DOCUMENT, das Dokument durch Pfad oder Titel angegeben.</translation>
    </message>
    <message>
        <source>Comparing names</source>
        <translation>Namen werden verglichen</translation>
    </message>
    <message>
        <source>Reading names and hierarchies</source>
        <translation>Namen und Hierarchien werden gelesen</translation>
    </message>
    <message>
        <source>The names “%1” and “%2” are %3% alike.</source>
        <translation>Die Namen „%1“ und „%2“ gleichen sich zu %3%.</translation>
    </message>
    <message>
        <source>Their domains match.</source>
        <translation>Ihre Domains passen zueinander.</translation>
    </message>
    <message>
        <source>Their domains differ.</source>
        <translation>Ihre Domains unterscheiden sich.</translation>
    </message>
    <message>
        <source>Their ranges match.</source>
        <translation>Ihre Ranges passen zueinander.</translation>
    </message>
    <message>
        <source>Their ranges differ.</source>
        <translation>Ihre Ranges unterscheiden sich.</translation>
    </message>
    <message>
        <source>The background ontology has both as “%1”.</source>
        <translation>Die Hintergrundontologie führt beide als „%1“.</translation>
    </message>
    <message>
        <source>%1% of the texts about “%2” read like those about “%3”.</source>
        <translation>%1% der Texte über „%2“ lesen sich wie die über „%3“.</translation>
    </message>
    <message>
        <source>In the WordNet dictionary, “%1” is a kind of “%2”.</source>
        <translation>Im Wörterbuch WordNet ist „%1“ eine Art von „%2“.</translation>
    </message>
    <message>
        <source>“%1” is named as a kind of “%2”.</source>
        <translation>„%1“ ist als Art von „%2“ benannt.</translation>
    </message>
    <message>
        <source>Starting odds</source>
        <translation>Ausgangschance</translation>
    </message>
    <message>
        <source>Most pairs with somewhat similar names do not match.</source>
        <translation>Die meisten Paare mit halbwegs ähnlichen Namen passen nicht zueinander.</translation>
    </message>
    <message>
        <source>Similar names</source>
        <translation>Ähnliche Namen</translation>
    </message>
    <message>
        <source>“%1” and “%2” are named alike.</source>
        <translation>„%1“ und „%2“ sind ähnlich benannt.</translation>
    </message>
    <message>
        <source>Names in context</source>
        <translation>Namen im Kontext</translation>
    </message>
    <message>
        <source>Little is left between “%1” and “%2” that their places do not imply.</source>
        <translation>Zwischen „%1“ und „%2“ bleibt wenig, was sich nicht aus ihrer Stellung ergibt.</translation>
    </message>
    <message>
        <source>Same words</source>
        <translation>Gleiche Wörter</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same words, but for spelling and order.</source>
        <translation>„%1“ und „%2“ haben bis auf Schreibung und Reihenfolge dieselben Wörter.</translation>
    </message>
    <message>
        <source>Same name</source>
        <translation>Gleicher Name</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same words in the same order.</source>
        <translation>„%1“ und „%2“ haben dieselben Wörter in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>Only one of its kind</source>
        <translation>Einzige ihrer Art</translation>
    </message>
    <message>
        <source>One name ends in the other, and its ontology has no other such class of its own.</source>
        <translation>Ein Name endet auf den anderen, und seine Ontologie hat keine weitere solche eigene Klasse.</translation>
    </message>
    <message>
        <source>Recurring difference</source>
        <translation>Häufiger Unterschied</translation>
    </message>
    <message>
        <source>Other unmatched pairs differ in the same words as “%1” and “%2”.</source>
        <translation>Andere nicht zugeordnete Paare unterscheiden sich in denselben Wörtern wie „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Kein Rivale</translation>
    </message>
    <message>
        <source>No other unmatched name comes as close to “%1” or “%2”.</source>
        <translation>Kein anderer nicht zugeordneter Name kommt „%1“ oder „%2“ so nahe.</translation>
    </message>
    <message>
        <source>Different numbers</source>
        <translation>Verschiedene Zahlen</translation>
    </message>
    <message>
        <source>“%1” and “%2” have different numbers.</source>
        <translation>„%1“ und „%2“ enthalten verschiedene Zahlen.</translation>
    </message>
    <message>
        <source>Words added</source>
        <translation>Ergänzte Wörter</translation>
    </message>
    <message>
        <source>One property’s name only adds words to the other’s.</source>
        <translation>Der Name der einen Eigenschaft ergänzt den der anderen nur um Wörter.</translation>
    </message>
    <message>
        <source>Other direction</source>
        <translation>Andere Richtung</translation>
    </message>
    <message>
        <source>“%1” and “%2” seem to lead in opposite directions.</source>
        <translation>„%1“ und „%2“ scheinen in entgegengesetzte Richtungen zu führen.</translation>
    </message>
    <message>
        <source>Little in common</source>
        <translation>Wenig gemeinsam</translation>
    </message>
    <message>
        <source>The two ontologies share very few names, so a merely similar one means little.</source>
        <translation>Die beiden Ontologien teilen sehr wenige Namen, daher bedeutet ein bloß ähnlicher wenig.</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>“%1” and “%2” are synonyms, by WordNet or by the ontologies’ own.</source>
        <translation>„%1“ und „%2“ sind Synonyme, laut WordNet oder den Ontologien selbst.</translation>
    </message>
    <message>
        <source>Similar definitions</source>
        <translation>Ähnliche Definitionen</translation>
    </message>
    <message>
        <source>“%1” and “%2” are defined in the same words.</source>
        <translation>„%1“ und „%2“ sind mit denselben Wörtern definiert.</translation>
    </message>
    <message>
        <source>Same individuals</source>
        <translation>Gleiche Individuen</translation>
    </message>
    <message>
        <source>“%1” and “%2” have individuals of the same names.</source>
        <translation>„%1“ und „%2“ haben gleichnamige Individuen.</translation>
    </message>
    <message>
        <source>Matched parents</source>
        <translation>Passende Oberklassen</translation>
    </message>
    <message>
        <source>Classes close above “%1” and “%2” match.</source>
        <translation>Klassen knapp über „%1“ und „%2“ passen zueinander.</translation>
    </message>
    <message>
        <source>Different parents</source>
        <translation>Andere Oberklassen</translation>
    </message>
    <message>
        <source>What lies above “%1” matches other things than what lies above “%2”.</source>
        <translation>Was über „%1“ liegt, passt zu anderem als dem, was über „%2“ liegt.</translation>
    </message>
    <message>
        <source>Matched children</source>
        <translation>Passende Unterklassen</translation>
    </message>
    <message>
        <source>What lies directly below “%1” and “%2” matches.</source>
        <translation>Was direkt unter „%1“ und „%2“ liegt, passt zueinander.</translation>
    </message>
    <message>
        <source>Leaf and branch</source>
        <translation>Blatt und Zweig</translation>
    </message>
    <message>
        <source>Only one of “%1” and “%2” has subclasses.</source>
        <translation>Nur eine der Klassen „%1“ und „%2“ hat Unterklassen.</translation>
    </message>
    <message>
        <source>Property names</source>
        <translation>Eigenschaftsnamen</translation>
    </message>
    <message>
        <source>Properties of the same name often differ in what they are about.</source>
        <translation>Gleichnamige Eigenschaften handeln oft von Verschiedenem.</translation>
    </message>
    <message>
        <source>Object and data</source>
        <translation>Objekt und Daten</translation>
    </message>
    <message>
        <source>One is an object property and the other a data property.</source>
        <translation>Die eine ist eine Objekteigenschaft, die andere eine Dateneigenschaft.</translation>
    </message>
    <message>
        <source>Both have properties</source>
        <translation>Beide mit Eigenschaften</translation>
    </message>
    <message>
        <source>“%1” and “%2” are both domains or ranges of properties.</source>
        <translation>„%1“ und „%2“ sind beide Domain oder Range von Eigenschaften.</translation>
    </message>
    <message>
        <source>Similar properties</source>
        <translation>Ähnliche Eigenschaften</translation>
    </message>
    <message>
        <source>The properties of “%1” and “%2” are named alike.</source>
        <translation>Die Eigenschaften von „%1“ und „%2“ sind ähnlich benannt.</translation>
    </message>
    <message>
        <source>Has the properties</source>
        <translation>Hat die Eigenschaften</translation>
    </message>
    <message>
        <source>A parent has the very name, but the properties are on this subclass.</source>
        <translation>Eine Oberklasse trägt genau den Namen, aber die Eigenschaften liegen bei dieser Unterklasse.</translation>
    </message>
    <message>
        <source>Lacks the properties</source>
        <translation>Ohne die Eigenschaften</translation>
    </message>
    <message>
        <source>The names agree, but on one side the properties are on a subclass.</source>
        <translation>Die Namen stimmen überein, aber auf einer Seite liegen die Eigenschaften bei einer Unterklasse.</translation>
    </message>
    <message>
        <source>Background ontology</source>
        <translation>Hintergrundontologie</translation>
    </message>
    <message>
        <source>Synonyms in background</source>
        <translation>Synonyme im Hintergrund</translation>
    </message>
    <message>
        <source>The background ontology makes up for the difference between “%1” and “%2”.</source>
        <translation>Die Hintergrundontologie überbrückt den Unterschied zwischen „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>Cross-reference</source>
        <translation>Querverweis</translation>
    </message>
    <message>
        <source>The background ontology refers to one of them by its identifier.</source>
        <translation>Die Hintergrundontologie verweist auf eine der beiden mit deren Kennung.</translation>
    </message>
    <message>
        <source>Apart in background</source>
        <translation>Im Hintergrund getrennt</translation>
    </message>
    <message>
        <source>The background ontology knows “%1” and “%2” as different things.</source>
        <translation>Die Hintergrundontologie kennt „%1“ und „%2“ als verschiedene Dinge.</translation>
    </message>
    <message>
        <source>Texts about them</source>
        <translation>Texte über sie</translation>
    </message>
    <message>
        <source>Learned substitutions</source>
        <translation>Gelernte Ersetzungen</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>This is no model of mappings.</source>
        <translation>Dies ist kein Modell für Zuordnungen.</translation>
    </message>
    <message>
        <source>Rating the pairs</source>
        <translation>Paare werden bewertet</translation>
    </message>
    <message>
        <source>A folder with one folder for each case, which holds the ontologies source.* and target.*, maybe background.*, and their equivalences in reference.tsv (source, target).</source>
        <translation>Ein Ordner mit einem Ordner je Fall, der die Ontologien source.* und target.*, eventuell background.*, und ihre Äquivalenzen in reference.tsv (source, target) enthält.</translation>
    </message>
    <message>
        <source>Training needs two or more subfolders with two ontologies and reference.tsv.</source>
        <translation>Das Training braucht mindestens zwei Unterordner mit zwei Ontologien und reference.tsv.</translation>
    </message>
    <message>
        <source>Each case is mapped by a model that has seen neither of its ontologies.</source>
        <translation>Jeder Fall wird von einem Modell zugeordnet, das keine seiner Ontologien gesehen hat.</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>%1-* together</source>
        <translation>%1-* zusammen</translation>
    </message>
    <message>
        <source>Calibration error of the equivalences: %1</source>
        <translation>Kalibrierungsfehler der Äquivalenzen: %1</translation>
    </message>
    <message>
        <source>A tree lacks its prior or its tests.</source>
        <translation>Einem Baum fehlen sein A-priori-Wert oder seine Tests.</translation>
    </message>
    <message>
        <source>A tree tests the unknown feature “%1”.</source>
        <translation>Ein Baum testet das unbekannte Merkmal „%1“.</translation>
    </message>
    <message>
        <source>Test %1 of a tree is damaged.</source>
        <translation>Test %1 eines Baums ist beschädigt.</translation>
    </message>
    <message>
        <source>Tree %1 is damaged.</source>
        <translation>Baum %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>A part of the model is missing or damaged.</source>
        <translation>Ein Teil des Modells fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>A model uses the unknown feature “%1”.</source>
        <translation>Ein Modell verwendet das unbekannte Merkmal „%1“.</translation>
    </message>
    <message>
        <source>Choosing the number of clusters</source>
        <translation>Die Zahl der Cluster wird gewählt</translation>
    </message>
    <message>
        <source>The frequent itemsets give more than %L1 rules to test. Raise the least support or count, or limit the size of itemsets.</source>
        <translation>Die häufigen Itemsets ergeben mehr als %L1 zu prüfende Regeln. Erhöhen Sie Mindestsupport oder Mindestanzahl, oder begrenzen Sie die Größe der Itemsets.</translation>
    </message>
    <message>
        <source>A model’s thresholds and votes must be numbers.</source>
        <translation>Schwellen und Stimmen eines Modells müssen Zahlen sein.</translation>
    </message>
    <message>
        <source>A model lacks its prior or its staircases.</source>
        <translation>Einem Modell fehlen sein A-priori-Wert oder seine Treppenfunktionen.</translation>
    </message>
    <message>
        <source>The staircase of the feature “%1” is damaged.</source>
        <translation>Die Treppenfunktion des Merkmals „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>“%1” is not the IRI of a class.</source>
        <translation>„%1“ ist nicht die IRI einer Klasse.</translation>
    </message>
    <message>
        <source>No two classes of the annotated types meet in the documents.</source>
        <translation>Keine zwei Klassen der annotierten Typen treffen in den Dokumenten zusammen.</translation>
    </message>
    <message>
        <source>Beyond chance</source>
        <translation>Mehr als Zufall</translation>
    </message>
    <message>
        <source>Their log-likelihood ratio is %1. Above 10.8, chance hardly explains why they meet.</source>
        <translation>Ihr Log-Likelihood-Quotient ist %1. Über 10,8 erklärt der Zufall ihr Zusammentreffen kaum.</translation>
    </message>
    <message>
        <source>Shared passages</source>
        <translation>Gemeinsame Textstellen</translation>
    </message>
    <message>
        <source>Of the passages that name the commoner one, %1% name the other.</source>
        <translation>Von den Textstellen mit der häufigeren Klasse nennen %1% die andere.</translation>
    </message>
    <message>
        <source>Linking words</source>
        <translation>Verbindende Wörter</translation>
    </message>
    <message numerus="yes">
        <source>A verb links them in %n sentence(s).</source>
        <translation>
            <numerusform>Ein Verb verbindet sie in %n Satz.</numerusform>
            <numerusform>Ein Verb verbindet sie in %n Sätzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No verb links them directly.</source>
        <translation>Kein Verb verbindet sie direkt.</translation>
    </message>
    <message>
        <source>Named in full</source>
        <translation>Voll genannt</translation>
    </message>
    <message numerus="yes">
        <source>Both stand on their own in %n sentence(s), not in a longer name or one list.</source>
        <translation>
            <numerusform>Beide stehen in %n Satz für sich, nicht in einem längeren Namen oder einer Aufzählung.</numerusform>
            <numerusform>Beide stehen in %n Sätzen für sich, nicht in einem längeren Namen oder einer Aufzählung.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sentence has both on their own, outside longer names and lists.</source>
        <translation>In keinem Satz stehen beide für sich, außerhalb längerer Namen und Aufzählungen.</translation>
    </message>
    <message>
        <source>Shared sentences</source>
        <translation>Gemeinsame Sätze</translation>
    </message>
    <message>
        <source>Shared out among all classes named there, their sentences count as %1.</source>
        <translation>Auf alle dort genannten Klassen verteilt, zählen ihre Sätze als %1.</translation>
    </message>
    <message>
        <source>They are named only in neighbouring sentences.</source>
        <translation>Sie werden nur in benachbarten Sätzen genannt.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message numerus="yes">
        <source>On average they stand %n character(s) apart.</source>
        <translation>
            <numerusform>Im Mittel stehen sie %n Zeichen auseinander.</numerusform>
            <numerusform>Im Mittel stehen sie %n Zeichen auseinander.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1% of their passages they are only items of one list.</source>
        <translation>In %1% ihrer Textstellen sind sie nur Glieder einer Aufzählung.</translation>
    </message>
    <message>
        <source>They are never mere items of one list.</source>
        <translation>Sie sind nie bloß Glieder einer Aufzählung.</translation>
    </message>
    <message>
        <source>In brackets</source>
        <translation>In Klammern</translation>
    </message>
    <message>
        <source>In %1% of their passages one follows the other in brackets, as a second name would.</source>
        <translation>In %1% ihrer Textstellen folgt eine der anderen in Klammern, wie ein zweiter Name.</translation>
    </message>
    <message>
        <source>Neither is given in brackets as a second name for the other.</source>
        <translation>Keine steht in Klammern als zweiter Name der anderen.</translation>
    </message>
    <message>
        <source>Topic of a text</source>
        <translation>Thema eines Textes</translation>
    </message>
    <message>
        <source>One of them is the most named class of a text in which they meet.</source>
        <translation>Eine von ihnen ist die meistgenannte Klasse eines Textes, in dem sie zusammentreffen.</translation>
    </message>
    <message>
        <source>Where they meet, each is named at most %1% as often as the text’s main class.</source>
        <translation>Wo sie zusammentreffen, erreicht jede höchstens %1% der Nennungen der Hauptklasse des Textes.</translation>
    </message>
    <message>
        <source>Specific names</source>
        <translation>Spezifische Namen</translation>
    </message>
    <message numerus="yes">
        <source>The shorter name has %n character(s), and longer names are more specific.</source>
        <translation>
            <numerusform>Der kürzere Name hat %n Zeichen, und längere Namen sind spezifischer.</numerusform>
            <numerusform>Der kürzere Name hat %n Zeichen, und längere Namen sind spezifischer.</numerusform>
        </translation>
    </message>
    <message>
        <source>They have a parent in common, so they may be alike rather than related.</source>
        <translation>Sie haben eine gemeinsame Oberklasse und sind daher vielleicht eher ähnlich als verbunden.</translation>
    </message>
    <message>
        <source>They have no parent in common.</source>
        <translation>Sie haben keine gemeinsame Oberklasse.</translation>
    </message>
    <message>
        <source>Starting point</source>
        <translation>Ausgangspunkt</translation>
    </message>
    <message>
        <source>Most classes that are named together are not related.</source>
        <translation>Die meisten gemeinsam genannten Klassen stehen in keiner Relation.</translation>
    </message>
    <message>
        <source>Passages with %1 name %2 with a lift of %3.</source>
        <translation>Textstellen mit %1 nennen %2 mit einem Lift von %3.</translation>
    </message>
    <message>
        <source>Passages with %1 name %2 with a confidence of %3.</source>
        <translation>Textstellen mit %1 nennen %2 mit einer Konfidenz von %3.</translation>
    </message>
    <message>
        <source>Association rule</source>
        <translation>Assoziationsregel</translation>
    </message>
    <message>
        <source>Part of a larger rule</source>
        <translation>Teil einer größeren Regel</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Rule confidence</source>
        <translation>Regelkonfidenz</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Lift</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>This is no model of relations.</source>
        <translation>Dies ist kein Modell für Relationen.</translation>
    </message>
    <message>
        <source>The model lacks a number for “%1”.</source>
        <translation>Dem Modell fehlt eine Zahl für „%1“.</translation>
    </message>
    <message>
        <source>Naming the relations</source>
        <translation>Relationen werden benannt</translation>
    </message>
    <message>
        <source>Least support</source>
        <translation>Mindestsupport</translation>
    </message>
    <message>
        <source>The paper’s method: the share of all passages that must have a rule’s classes.</source>
        <translation>Methode des Papers: der Anteil aller Textstellen, die die Klassen einer Regel enthalten müssen.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>The paper’s method: what makes a rule interesting.</source>
        <translation>Methode des Papers: was eine Regel interessant macht.</translation>
    </message>
    <message>
        <source>Least lift</source>
        <translation>Mindestlift</translation>
    </message>
    <message>
        <source>The paper’s method: the threshold when the measure is lift.</source>
        <translation>Methode des Papers: die Schwelle, wenn das Maß der Lift ist.</translation>
    </message>
    <message>
        <source>Least rule confidence</source>
        <translation>Mindestregelkonfidenz</translation>
    </message>
    <message>
        <source>The paper’s method: the threshold when the measure is confidence.</source>
        <translation>Methode des Papers: die Schwelle, wenn das Maß die Konfidenz ist.</translation>
    </message>
    <message>
        <source>Largest itemset</source>
        <translation>Größtes Itemset</translation>
    </message>
    <message>
        <source>The paper’s method: the most classes in one rule.</source>
        <translation>Methode des Papers: die Höchstzahl der Klassen in einer Regel.</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>Mindestanzahl</translation>
    </message>
    <message>
        <source>Propose only classes that are named together in this many passages.</source>
        <translation>Nur Klassen vorschlagen, die in so vielen Textstellen gemeinsam genannt werden.</translation>
    </message>
    <message>
        <source>Include related pairs</source>
        <translation>Auch verbundene Paare</translation>
    </message>
    <message>
        <source>Also propose pairs that a restriction, or a domain and range, relates already.</source>
        <translation>Auch Paare vorschlagen, die eine Restriktion oder Domain und Range schon verbinden.</translation>
    </message>
    <message>
        <source>Mining association rules</source>
        <translation>Assoziationsregeln werden gesucht</translation>
    </message>
    <message>
        <source>The documents name fewer than two classes of the ontology.</source>
        <translation>Die Dokumente nennen weniger als zwei Klassen der Ontologie.</translation>
    </message>
    <message>
        <source>No open pair qualifies. A lower least support or count may find some.</source>
        <translation>Kein offenes Paar kommt infrage. Ein geringerer Mindestsupport oder eine geringere Mindestanzahl findet vielleicht welche.</translation>
    </message>
    <message>
        <source>No open pair qualifies. A lower least confidence or count may find some.</source>
        <translation>Kein offenes Paar kommt infrage. Eine geringere Mindestkonfidenz oder Mindestanzahl findet vielleicht welche.</translation>
    </message>
    <message>
        <source>%L1 pairs qualify, of which the best %L2 are proposed.</source>
        <translation>%L1 Paare kommen infrage; die besten %L2 werden vorgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %n sentence(s) with more than %1 names of classes.</source>
        <translation>
            <numerusform>%n Satz mit mehr als %1 Klassennamen übergangen.</numerusform>
            <numerusform>%n Sätze mit mehr als %1 Klassennamen übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing the proposals</source>
        <translation>Vorschläge werden geschrieben</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>Finds classes that your documents relate, and names the relation.</source>
        <translation>Findet Klassen, die Ihre Dokumente in Beziehung setzen, und benennt die Relation.</translation>
    </message>
    <message>
        <source>The ontology has no classes, so the documents’ best key phrases stand in. Accepting a pair adds its two classes.</source>
        <translation>Die Ontologie hat keine Klassen, daher springen die besten Schlüsselphrasen der Dokumente ein. Wer ein Paar annimmt, fügt dessen zwei Klassen hinzu.</translation>
    </message>
    <message>
        <source>A folder with one folder for each annotated corpus. Each holds docs, concepts.ttl, types.tsv (concept, type) and gold.tsv (concept1, concept2).</source>
        <translation>Ein Ordner mit einem Ordner je annotiertem Korpus. Jeder enthält docs, concepts.ttl, types.tsv (concept, type) und gold.tsv (concept1, concept2).</translation>
    </message>
    <message>
        <source>“%1” cannot be held out, since the other sets use documents of the same names.</source>
        <translation>„%1“ kann nicht zurückgehalten werden, da die anderen Datensätze gleichnamige Dokumente verwenden.</translation>
    </message>
    <message>
        <source>Training needs two or more subfolders with concepts.ttl, types.tsv, gold.tsv and docs.</source>
        <translation>Das Training braucht mindestens zwei Unterordner mit concepts.ttl, types.tsv, gold.tsv und docs.</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>Lift</translation>
    </message>
    <message>
        <source>log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Average precision. Each set is ranked by a model that was made without its documents.</source>
        <translation>Average Precision. Jeder Datensatz wird von einem Modell gereiht, das ohne seine Dokumente erstellt wurde.</translation>
    </message>
    <message>
        <source>Testing on held-out sets</source>
        <translation>Test an zurückgehaltenen Datensätzen</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Shards</translation>
    </message>
    <message>
        <source>Into how many parts a new index is split, to spread it over machines.</source>
        <translation>In wie viele Teile ein neuer Index zerlegt wird, um ihn auf Rechner zu verteilen.</translation>
    </message>
    <message>
        <source>Documents can be loaded only into OpenSearch or Elasticsearch.</source>
        <translation>Dokumente lassen sich nur in OpenSearch oder Elasticsearch laden.</translation>
    </message>
    <message numerus="yes">
        <source>Store the text, title and path of %Ln document(s) from these places in the index.</source>
        <translation>
            <numerusform>Text, Titel und Pfad von %Ln Dokument aus diesen Orten im Index speichern.</numerusform>
            <numerusform>Text, Titel und Pfad von %Ln Dokumenten aus diesen Orten im Index speichern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading the documents into %1</source>
        <translation>Dokumente werden in %1 geladen</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln document(s).</source>
        <translation>
            <numerusform>%Ln Dokument geladen.</numerusform>
            <numerusform>%Ln Dokumente geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln second(s)</source>
        <translation>
            <numerusform>etwa %Ln Sekunde</numerusform>
            <numerusform>etwa %Ln Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>etwa %Ln Minute</numerusform>
            <numerusform>etwa %Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln request(s), %1</source>
        <translation>
            <numerusform>Höchstens %Ln Anfrage, %1</numerusform>
            <numerusform>Höchstens %Ln Anfragen, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Credentials are only sent encrypted. Use the server’s https address.</source>
        <translation>Zugangsdaten werden nur verschlüsselt gesendet. Verwenden Sie die https-Adresse des Servers.</translation>
    </message>
    <message>
        <source>The server redirects to %1, which is not followed.</source>
        <translation>Der Server leitet zu %1 weiter; dem wird nicht gefolgt.</translation>
    </message>
    <message numerus="yes">
        <source>The server asks to come back in %Ln minute(s). The replies so far are kept.</source>
        <translation>
            <numerusform>Der Server bittet, in %Ln Minute wiederzukommen. Die bisherigen Antworten bleiben erhalten.</numerusform>
            <numerusform>Der Server bittet, in %Ln Minuten wiederzukommen. Die bisherigen Antworten bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server stays too busy to answer. The replies so far are kept.</source>
        <translation>Der Server bleibt zu ausgelastet, um zu antworten. Die bisherigen Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>The server wants a user and password, or another key.</source>
        <translation>Der Server verlangt Benutzer und Passwort oder einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>The server does not accept the user and password.</source>
        <translation>Der Server akzeptiert Benutzer und Passwort nicht.</translation>
    </message>
    <message>
        <source>The server answered with HTTP status %1.</source>
        <translation>Der Server antwortete mit HTTP-Status %1.</translation>
    </message>
    <message>
        <source>The reply is empty, cut off, or not the JSON of this kind of source.</source>
        <translation>Die Antwort ist leer, abgeschnitten oder nicht das JSON dieser Art von Quelle.</translation>
    </message>
    <message numerus="yes">
        <source>The saved replies lack %Ln name(s), starting with “%1”.</source>
        <translation>
            <numerusform>In den gespeicherten Antworten fehlt %Ln Name: „%1“.</numerusform>
            <numerusform>In den gespeicherten Antworten fehlen %Ln Namen, zuerst „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search for these names, and read the best %Ln page(s) of each.</source>
        <translation>
            <numerusform>Nach diesen Namen suchen und jeweils %Ln Seite lesen, die beste.</numerusform>
            <numerusform>Nach diesen Namen suchen und jeweils die besten %Ln Seiten lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the pages that are still missing.</source>
        <translation>Die noch fehlenden Seiten lesen.</translation>
    </message>
    <message>
        <source>The instance passes names on to its search engines, and the pages are downloaded from their own sites.</source>
        <translation>Die Instanz gibt Namen an ihre Suchmaschinen weiter, und die Seiten werden von ihren eigenen Websites geladen.</translation>
    </message>
    <message>
        <source>Searching %1</source>
        <translation>%1 wird durchsucht</translation>
    </message>
    <message>
        <source>Reading the pages from %1</source>
        <translation>Seiten aus %1 werden gelesen</translation>
    </message>
    <message>
        <source>Collecting the pages</source>
        <translation>Seiten werden gesammelt</translation>
    </message>
    <message>
        <source>It is not among the saved replies.</source>
        <translation>Sie ist nicht unter den gespeicherten Antworten.</translation>
    </message>
    <message>
        <source>The page has no text.</source>
        <translation>Die Seite enthält keinen Text.</translation>
    </message>
    <message>
        <source>The pages exceed 1 GB. Ask for fewer names or pages.</source>
        <translation>Die Seiten überschreiten 1 GB. Fragen Sie nach weniger Namen oder Seiten.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>Anfragen je Minute</translation>
    </message>
    <message>
        <source>No more are sent than this.</source>
        <translation>Mehr werden nicht gesendet.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>The authority that signed the server’s certificate, if this computer does not know it.</source>
        <translation>Die Stelle, die das Zertifikat des Servers signiert hat, falls dieser Rechner sie nicht kennt.</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt);;All files (*)</source>
        <translation>Zertifikate (*.pem *.crt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Pages and hit counts from Wikipedia or a company wiki</source>
        <translation>Seiten und Trefferzahlen aus der Wikipedia oder einem Firmenwiki</translation>
    </message>
    <message>
        <source>That of the wiki’s api.php, or of one of its articles.</source>
        <translation>Die der api.php des Wikis oder eines seiner Artikel.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Your e-mail or web address. It goes with each request, as Wikimedia demands.</source>
        <translation>Ihre E-Mail- oder Webadresse. Sie geht mit jeder Anfrage hinaus, wie Wikimedia es verlangt.</translation>
    </message>
    <message>
        <source>For a private wiki: the name of a bot password.</source>
        <translation>Für ein privates Wiki: der Name eines Bot-Passworts.</translation>
    </message>
    <message>
        <source>Web pages, found by your own instance of the search engine</source>
        <translation>Webseiten, gefunden von Ihrer eigenen Instanz der Suchmaschine</translation>
    </message>
    <message>
        <source>That of an instance which you run or may use, with the JSON format switched on.</source>
        <translation>Die einer Instanz, die Sie betreiben oder nutzen dürfen, mit eingeschaltetem JSON-Format.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Of the pages to find.</source>
        <translation>Die der gesuchten Seiten.</translation>
    </message>
    <message>
        <source>The instance’s own</source>
        <translation>Die der Instanz</translation>
    </message>
    <message>
        <source>If the instance asks for a password.</source>
        <translation>Falls die Instanz ein Passwort verlangt.</translation>
    </message>
    <message>
        <source>Documents and exact counts from an index in OpenSearch or Elasticsearch</source>
        <translation>Dokumente und genaue Trefferzahlen aus einem Index in OpenSearch oder Elasticsearch</translation>
    </message>
    <message>
        <source>That of the server.</source>
        <translation>Die des Servers.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Its name or alias.</source>
        <translation>Sein Name oder Alias.</translation>
    </message>
    <message>
        <source>If the server asks for a password.</source>
        <translation>Falls der Server ein Passwort verlangt.</translation>
    </message>
    <message>
        <source>Text field</source>
        <translation>Textfeld</translation>
    </message>
    <message>
        <source>The field with the running text.</source>
        <translation>Das Feld mit dem Fließtext.</translation>
    </message>
    <message>
        <source>Title field</source>
        <translation>Titelfeld</translation>
    </message>
    <message>
        <source>The field with the title.</source>
        <translation>Das Feld mit dem Titel.</translation>
    </message>
    <message>
        <source>URL field</source>
        <translation>URL-Feld</translation>
    </message>
    <message>
        <source>The field with the address to cite.</source>
        <translation>Das Feld mit der zu zitierenden Adresse.</translation>
    </message>
    <message>
        <source>Date field</source>
        <translation>Datumsfeld</translation>
    </message>
    <message>
        <source>The field with the date to cite.</source>
        <translation>Das Feld mit dem zu zitierenden Datum.</translation>
    </message>
    <message>
        <source>There is no kind of source called “%1”.</source>
        <translation>Es gibt keine Art von Quelle namens „%1“.</translation>
    </message>
    <message>
        <source>The server is no MediaWiki.</source>
        <translation>Der Server ist kein MediaWiki.</translation>
    </message>
    <message>
        <source>This wiki cannot search titles and context words at once.</source>
        <translation>Dieses Wiki kann Titel und Kontextwörter nicht zugleich durchsuchen.</translation>
    </message>
    <message>
        <source>A wiki can take only one context word.</source>
        <translation>Ein Wiki nimmt nur ein Kontextwort.</translation>
    </message>
    <message>
        <source>The wiki only estimates the hits for %1.</source>
        <translation>Das Wiki schätzt die Treffer für %1 nur.</translation>
    </message>
    <message>
        <source>The wiki does not count the hits for %1.</source>
        <translation>Das Wiki zählt die Treffer für %1 nicht.</translation>
    </message>
    <message>
        <source>The reply lacks the text of the page.</source>
        <translation>Der Antwort fehlt der Text der Seite.</translation>
    </message>
    <message>
        <source>The query %1 is longer than a wiki allows.</source>
        <translation>Die Anfrage %1 ist länger, als ein Wiki erlaubt.</translation>
    </message>
    <message>
        <source>The wiki warns: %1</source>
        <translation>Das Wiki warnt: %1</translation>
    </message>
    <message>
        <source>The reply lacks the results of the search.</source>
        <translation>Der Antwort fehlen die Suchergebnisse.</translation>
    </message>
    <message>
        <source>The wiki is private. Give the source the user of a bot password.</source>
        <translation>Das Wiki ist privat. Geben Sie der Quelle den Benutzer eines Bot-Passworts.</translation>
    </message>
    <message>
        <source>The wiki says: %1</source>
        <translation>Das Wiki meldet: %1</translation>
    </message>
    <message>
        <source>The index has no searchable text field “%1”.</source>
        <translation>Der Index hat kein durchsuchbares Textfeld „%1“.</translation>
    </message>
    <message>
        <source>Index “%1”</source>
        <translation>Index „%1“</translation>
    </message>
    <message>
        <source>The server gave no exact count.</source>
        <translation>Der Server lieferte keine genaue Zahl.</translation>
    </message>
    <message>
        <source>The server searched only a part of the index.</source>
        <translation>Der Server hat nur einen Teil des Index durchsucht.</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>Der Server meldet: %1</translation>
    </message>
    <message>
        <source>The saved replies cannot be used (%1). Forget them to start anew.</source>
        <translation>Die gespeicherten Antworten sind nicht verwendbar (%1). Löschen Sie sie, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>The saved replies cannot be deleted.</source>
        <translation>Die gespeicherten Antworten können nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>The folder for the saved replies cannot be created.</source>
        <translation>Der Ordner für die gespeicherten Antworten kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>SearXNG gives pages, but no hit counts.</source>
        <translation>SearXNG liefert Seiten, aber keine Trefferzahlen.</translation>
    </message>
    <message>
        <source>The instance refuses to give JSON. Its owner must add “json” to search.formats in settings.yml.</source>
        <translation>Die Instanz verweigert JSON. Ihr Betreiber muss in settings.yml „json“ zu search.formats hinzufügen.</translation>
    </message>
    <message>
        <source>The instance found nothing on “%1”, and its engine “%2” failed: %3</source>
        <translation>Die Instanz fand nichts zu „%1“, und ihre Suchmaschine „%2“ schlug fehl: %3</translation>
    </message>
    <message>
        <source>The address must start with https:// or http:// and name a server.</source>
        <translation>Die Adresse muss mit https:// oder http:// beginnen und einen Server nennen.</translation>
    </message>
    <message>
        <source>The address may have no user, password or query. A password is asked for when needed.</source>
        <translation>Die Adresse darf weder Benutzer noch Passwort noch Query enthalten. Ein Passwort wird bei Bedarf erfragt.</translation>
    </message>
    <message>
        <source>The address must end in api.php; the wiki’s page Special:Version has it.</source>
        <translation>Die Adresse muss auf api.php enden; sie steht auf der Wiki-Seite Special:Version.</translation>
    </message>
    <message>
        <source>The name of a source is made of the letters A to Z, digits and hyphens.</source>
        <translation>Der Name einer Quelle besteht aus den Buchstaben A bis Z, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>“%1” may not be empty.</source>
        <translation>„%1“ darf nicht leer sein.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of an index.</source>
        <translation>„%1“ kann nicht der Name eines Index sein.</translation>
    </message>
    <message>
        <source>list of sources</source>
        <translation>Quellenliste</translation>
    </message>
    <message>
        <source>There is no source “%1”; none has been added yet.</source>
        <translation>Es gibt keine Quelle „%1“; es wurde noch keine hinzugefügt.</translation>
    </message>
    <message>
        <source>There is no source “%1”, only %2.</source>
        <translation>Es gibt keine Quelle „%1“, nur %2.</translation>
    </message>
    <message>
        <source>Nothing is sent to a source without consent.</source>
        <translation>Ohne Zustimmung wird nichts an eine Quelle gesendet.</translation>
    </message>
    <message>
        <source>Waiting for consent</source>
        <translation>Warten auf Zustimmung</translation>
    </message>
    <message>
        <source>This kind of source gives pages, but no hit counts. Choose another method or source.</source>
        <translation>Diese Art von Quelle liefert Seiten, aber keine Trefferzahlen. Wählen Sie eine andere Methode oder Quelle.</translation>
    </message>
    <message>
        <source>Count the hits of these names, alone and in pairs.</source>
        <translation>Die Treffer dieser Namen zählen, einzeln und paarweise.</translation>
    </message>
    <message numerus="yes">
        <source>The saved replies lack %Ln hit count(s).</source>
        <translation>
            <numerusform>In den gespeicherten Antworten fehlt %Ln Trefferzahl.</numerusform>
            <numerusform>In den gespeicherten Antworten fehlen %Ln Trefferzahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting hits in %1</source>
        <translation>Treffer in %1 werden gezählt</translation>
    </message>
    <message>
        <source>Test the source with one word.</source>
        <translation>Die Quelle mit einem Wort testen.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindung wird aufgebaut</translation>
    </message>
    <message numerus="yes">
        <source>%1 answers, and finds %Ln document(s) with “%2”.</source>
        <translation>
            <numerusform>%1 antwortet und findet %Ln Dokument mit „%2“.</numerusform>
            <numerusform>%1 antwortet und findet %Ln Dokumente mit „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Explaining the edges</source>
        <translation>Kanten werden erklärt</translation>
    </message>
    <message>
        <source>Kept the best %L1 of %L2 edges.</source>
        <translation>Die besten %L1 von %L2 Kanten wurden behalten.</translation>
    </message>
    <message>
        <source>Checking the edges</source>
        <translation>Kanten werden geprüft</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Ancestors</source>
        <translation>Vorfahren</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>The gold taxonomy has no edge.</source>
        <translation>Die Goldtaxonomie hat keine Kante.</translation>
    </message>
    <message>
        <source>“%1” restricts only the paper’s method. Choose that method, or lift the restriction.</source>
        <translation>„%1“ schränkt nur die Methode des Papers ein. Wählen Sie diese Methode, oder heben Sie die Einschränkung auf.</translation>
    </message>
    <message>
        <source>Measuring the pairs</source>
        <translation>Paare werden gemessen</translation>
    </message>
    <message>
        <source>A model of is-a links is trained on whole taxonomies. To learn from labelled pairs, give them to a run as known pairs.</source>
        <translation>Ein Modell für Is-a-Kanten wird an ganzen Taxonomien trainiert. Um aus gelabelten Paaren zu lernen, geben Sie sie einem Lauf als bekannte Paare mit.</translation>
    </message>
    <message>
        <source>Rating all pairs of terms</source>
        <translation>Alle Begriffspaare werden bewertet</translation>
    </message>
    <message>
        <source>%1 &gt; %2</source>
        <translation>%1 &gt; %2</translation>
    </message>
    <message>
        <source>%1, %2: min/max</source>
        <translation>%1, %2: Min./Max.</translation>
    </message>
    <message>
        <source>%1, %2: gap/sum</source>
        <translation>%1, %2: Differenz/Summe</translation>
    </message>
    <message>
        <source>%1, %2: gap/max</source>
        <translation>%1, %2: Differenz/Max.</translation>
    </message>
    <message>
        <source>%1, %2: min/sum</source>
        <translation>%1, %2: Min./Summe</translation>
    </message>
    <message>
        <source>%1, %2: max/sum</source>
        <translation>%1, %2: Max./Summe</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Oberbegriff</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Unterbegriff</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Einer von beiden</translation>
    </message>
    <message>
        <source>Only parent</source>
        <translation>Nur Oberbegriff</translation>
    </message>
    <message>
        <source>Only child</source>
        <translation>Nur Unterbegriff</translation>
    </message>
    <message>
        <source>The paper’s method learns from known is-a pairs. Give it a table of them, or an ontology that has a hierarchy.</source>
        <translation>Die Methode des Papers lernt aus bekannten Is-a-Paaren. Geben Sie ihr eine Tabelle davon oder eine Ontologie mit Hierarchie.</translation>
    </message>
    <message>
        <source>The documents name both terms of too few known pairs: %1 positive and %2 negative, where %3 of each are needed. Add documents or pairs, or lift a restriction.</source>
        <translation>Die Dokumente nennen bei zu wenigen bekannten Paaren beide Begriffe: %1 positive und %2 negative, nötig sind je %3. Ergänzen Sie Dokumente oder Paare, oder heben Sie eine Einschränkung auf.</translation>
    </message>
    <message>
        <source>Training the support vector machine</source>
        <translation>Die Support-Vector-Machine wird trainiert</translation>
    </message>
    <message>
        <source>Counting the hits of the terms</source>
        <translation>Treffer der Begriffe werden gezählt</translation>
    </message>
    <message>
        <source>SVM margin</source>
        <translation>SVM-Abstand</translation>
    </message>
    <message>
        <source>One of the terms has no hits, so the pair cannot be rated.</source>
        <translation>Einer der Begriffe hat keine Treffer, daher lässt sich das Paar nicht bewerten.</translation>
    </message>
    <message>
        <source>The support vector machine gives these hit counts a margin of %1; above 0 they resemble those of known is-a pairs.</source>
        <translation>Die Support-Vector-Machine gibt diesen Trefferzahlen einen Abstand von %1; über 0 ähneln sie denen bekannter Is-a-Paare.</translation>
    </message>
    <message>
        <source>Hits for %1: %2.</source>
        <translation>Treffer für %1: %2.</translation>
    </message>
    <message>
        <source>Source of the hits</source>
        <translation>Quelle der Treffer</translation>
    </message>
    <message>
        <source>SVM cost</source>
        <translation>SVM-Kosten</translation>
    </message>
    <message>
        <source>What a training error costs in the paper’s method.</source>
        <translation>Was ein Trainingsfehler in der Methode des Papers kostet.</translation>
    </message>
    <message>
        <source>SVM gamma</source>
        <translation>SVM-Gamma</translation>
    </message>
    <message>
        <source>How narrow the radial kernel of the paper’s method is.</source>
        <translation>Wie schmal der radiale Kernel in der Methode des Papers ist.</translation>
    </message>
    <message>
        <source>The paper’s method counts hits in documents. Name at least one folder or document.</source>
        <translation>Die Methode des Papers zählt Treffer in Dokumenten. Nennen Sie mindestens einen Ordner oder ein Dokument.</translation>
    </message>
    <message>
        <source>The hits were counted by %1 on %2.</source>
        <translation>Die Treffer wurden von %1 am %2 gezählt.</translation>
    </message>
    <message>
        <source>A folder or a file type can restrict only your own documents, not a remote source.</source>
        <translation>Ein Ordner oder Dateityp kann nur Ihre eigenen Dokumente einschränken, keine externe Quelle.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Site or folder</source>
        <translation>Website oder Ordner</translation>
    </message>
    <message>
        <source>The paper’s method counts only the documents in a folder of this name or path.</source>
        <translation>Die Methode des Papers zählt nur die Dokumente in einem Ordner dieses Namens oder Pfads.</translation>
    </message>
    <message>
        <source>Titles only</source>
        <translation>Nur Titel</translation>
    </message>
    <message>
        <source>The paper’s method looks for the terms in the titles of documents only.</source>
        <translation>Die Methode des Papers sucht die Begriffe nur in den Titeln der Dokumente.</translation>
    </message>
    <message>
        <source>Context words</source>
        <translation>Kontextwörter</translation>
    </message>
    <message>
        <source>The paper’s method counts only the documents with one of these words: “color, colour”.</source>
        <translation>Die Methode des Papers zählt nur die Dokumente mit einem dieser Wörter: „color, colour“.</translation>
    </message>
    <message>
        <source>File types</source>
        <translation>Dateitypen</translation>
    </message>
    <message>
        <source>The paper’s method counts only the files with one of these extensions: “pdf, html”.</source>
        <translation>Die Methode des Papers zählt nur die Dateien mit einer dieser Endungen: „pdf, html“.</translation>
    </message>
    <message>
        <source>No document has any of the context words “%1”.</source>
        <translation>Kein Dokument enthält eines der Kontextwörter „%1“.</translation>
    </message>
    <message>
        <source>None of the documents to search is in the folder “%1”.</source>
        <translation>Keines der zu durchsuchenden Dokumente liegt im Ordner „%1“.</translation>
    </message>
    <message>
        <source>None of the documents to search is of the type “%1”.</source>
        <translation>Keines der zu durchsuchenden Dokumente ist vom Typ „%1“.</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>Von Hand eingeordnet</translation>
    </message>
    <message>
        <source>No parent was convincing, so a reviewer chose one.</source>
        <translation>Kein Oberbegriff überzeugte, daher hat ein Gutachter einen gewählt.</translation>
    </message>
    <message>
        <source>Reading the terms’ names and definitions</source>
        <translation>Namen und Definitionen der Begriffe werden gelesen</translation>
    </message>
    <message>
        <source>A definition of “%1” mentions “%2”: “%3”.</source>
        <translation>Eine Definition von „%1“ erwähnt „%2“: „%3“.</translation>
    </message>
    <message numerus="yes">
        <source>The documents call “%1” a kind of “%2” %Ln time(s).</source>
        <translation>
            <numerusform>Die Dokumente nennen „%1“ %Ln-mal eine Art von „%2“.</numerusform>
            <numerusform>Die Dokumente nennen „%1“ %Ln-mal eine Art von „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other parents</source>
        <translation>Andere Oberbegriffe</translation>
    </message>
    <message>
        <source>Of the other possible parents, “%1” is the likeliest (%2%).</source>
        <translation>Von den anderen möglichen Oberbegriffen ist „%1“ der wahrscheinlichste (%2%).</translation>
    </message>
    <message>
        <source>Without evidence, any one term is unlikely to be the parent.</source>
        <translation>Ohne Belege ist ein einzelner Begriff kaum der Oberbegriff.</translation>
    </message>
    <message>
        <source>Head of the name</source>
        <translation>Kopf des Namens</translation>
    </message>
    <message>
        <source>The name “%1” ends in “%2”, and in no longer term.</source>
        <translation>Der Name „%1“ endet auf „%2“ und auf keinen längeren Begriff.</translation>
    </message>
    <message>
        <source>End of the name</source>
        <translation>Ende des Namens</translation>
    </message>
    <message>
        <source>Listed in the name</source>
        <translation>Im Namen aufgezählt</translation>
    </message>
    <message>
        <source>“%1” is one of the things that “%2” lists.</source>
        <translation>„%1“ ist eines der Dinge, die „%2“ aufzählt.</translation>
    </message>
    <message>
        <source>End of the word</source>
        <translation>Ende des Wortes</translation>
    </message>
    <message>
        <source>The last word of “%1” is a compound that ends in “%2”.</source>
        <translation>Das letzte Wort von „%1“ ist ein Kompositum, das auf „%2“ endet.</translation>
    </message>
    <message>
        <source>Same words, wider</source>
        <translation>Gleiche Wörter, weiter</translation>
    </message>
    <message>
        <source>Each word of “%2” is in “%1”, or stands for something wider.</source>
        <translation>Jedes Wort von „%2“ steht in „%1“ oder bezeichnet etwas Weiteres.</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>Gemeinsame Wörter</translation>
    </message>
    <message>
        <source>“%1” has words of “%2”.</source>
        <translation>„%1“ enthält Wörter von „%2“.</translation>
    </message>
    <message>
        <source>Similar spelling</source>
        <translation>Ähnliche Schreibung</translation>
    </message>
    <message>
        <source>“%1” is spelled much like “%2”.</source>
        <translation>„%1“ schreibt sich ganz ähnlich wie „%2“.</translation>
    </message>
    <message>
        <source>Longer name</source>
        <translation>Längerer Name</translation>
    </message>
    <message>
        <source>“%2” has all the words of “%1” and more, so it may be the narrower.</source>
        <translation>„%2“ enthält alle Wörter von „%1“ und mehr, ist also vielleicht der engere Begriff.</translation>
    </message>
    <message>
        <source>Length of name</source>
        <translation>Länge des Namens</translation>
    </message>
    <message>
        <source>“%2” has several words, and broad terms mostly have few.</source>
        <translation>„%2“ hat mehrere Wörter, und weite Begriffe haben meist wenige.</translation>
    </message>
    <message>
        <source>Name of a group</source>
        <translation>Name einer Gruppe</translation>
    </message>
    <message>
        <source>“%2” lists several things, as the name of a group does.</source>
        <translation>„%2“ zählt mehrere Dinge auf, wie der Name einer Gruppe.</translation>
    </message>
    <message>
        <source>Kind in WordNet</source>
        <translation>Art in WordNet</translation>
    </message>
    <message>
        <source>Head in WordNet</source>
        <translation>Kopf in WordNet</translation>
    </message>
    <message>
        <source>In the WordNet dictionary, the head of “%1” is a kind of “%2”.</source>
        <translation>Im Wörterbuch WordNet ist der Kopf von „%1“ eine Art von „%2“.</translation>
    </message>
    <message>
        <source>Any sense</source>
        <translation>Irgendeine Bedeutung</translation>
    </message>
    <message>
        <source>Some sense of “%1” lies below some sense of “%2” in WordNet.</source>
        <translation>Eine Bedeutung von „%1“ liegt in WordNet unter einer Bedeutung von „%2“.</translation>
    </message>
    <message>
        <source>Nearest in WordNet</source>
        <translation>Am nächsten in WordNet</translation>
    </message>
    <message>
        <source>Among the terms above “%1” in WordNet, “%2” is one of the nearest.</source>
        <translation>Unter den Begriffen über „%1“ in WordNet ist „%2“ einer der nächsten.</translation>
    </message>
    <message>
        <source>Reverse in WordNet</source>
        <translation>Umgekehrt in WordNet</translation>
    </message>
    <message>
        <source>In the WordNet dictionary it is “%2” that is a kind of “%1”.</source>
        <translation>Im Wörterbuch WordNet ist vielmehr „%2“ eine Art von „%1“.</translation>
    </message>
    <message>
        <source>Related meanings</source>
        <translation>Verwandte Bedeutungen</translation>
    </message>
    <message>
        <source>“%1” and “%2” come under the same kinds in WordNet.</source>
        <translation>„%1“ und „%2“ fallen in WordNet unter dieselben Oberbegriffe.</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>The definition of “%1” mentions “%2”.</source>
        <translation>Die Definition von „%1“ erwähnt „%2“.</translation>
    </message>
    <message>
        <source>First sentence</source>
        <translation>Erster Satz</translation>
    </message>
    <message>
        <source>The document on “%1” mentions “%2” in its first sentence.</source>
        <translation>Das Dokument über „%1“ erwähnt „%2“ im ersten Satz.</translation>
    </message>
    <message>
        <source>Reverse definition</source>
        <translation>Umgekehrte Definition</translation>
    </message>
    <message>
        <source>It is the definition of “%2” that mentions “%1”.</source>
        <translation>Vielmehr erwähnt die Definition von „%2“ den Begriff „%1“.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are described in the same words.</source>
        <translation>„%1“ und „%2“ werden mit denselben Wörtern beschrieben.</translation>
    </message>
    <message>
        <source>Defines others</source>
        <translation>Definiert andere</translation>
    </message>
    <message>
        <source>The definitions of other terms mention “%2”.</source>
        <translation>Die Definitionen anderer Begriffe erwähnen „%2“.</translation>
    </message>
    <message>
        <source>The documents call “%1” a kind of “%2”.</source>
        <translation>Die Dokumente nennen „%1“ eine Art von „%2“.</translation>
    </message>
    <message>
        <source>Mostly called so</source>
        <translation>Meist so genannt</translation>
    </message>
    <message>
        <source>“%2” is much of what the documents say “%1” is.</source>
        <translation>Wenn die Dokumente sagen, was „%1“ ist, sagen sie oft „%2“.</translation>
    </message>
    <message>
        <source>Head called a kind</source>
        <translation>Kopf als Art bezeichnet</translation>
    </message>
    <message>
        <source>The documents call the head of “%1” a kind of “%2”.</source>
        <translation>Die Dokumente nennen den Kopf von „%1“ eine Art von „%2“.</translation>
    </message>
    <message>
        <source>Reverse in text</source>
        <translation>Umgekehrt im Text</translation>
    </message>
    <message>
        <source>The documents call “%2” a kind of “%1”.</source>
        <translation>Die Dokumente nennen „%2“ eine Art von „%1“.</translation>
    </message>
    <message>
        <source>Similar use</source>
        <translation>Ähnlicher Gebrauch</translation>
    </message>
    <message>
        <source>“%1” and “%2” occur among similar words.</source>
        <translation>„%1“ und „%2“ stehen zwischen ähnlichen Wörtern.</translation>
    </message>
    <message>
        <source>Close in use</source>
        <translation>Nah im Gebrauch</translation>
    </message>
    <message>
        <source>“%2” is among the terms that are used most like “%1”.</source>
        <translation>„%2“ gehört zu den Begriffen, deren Gebrauch dem von „%1“ am meisten gleicht.</translation>
    </message>
    <message>
        <source>Commoner term</source>
        <translation>Häufigerer Begriff</translation>
    </message>
    <message>
        <source>The documents mention “%2” more often than “%1”.</source>
        <translation>Die Dokumente erwähnen „%2“ öfter als „%1“.</translation>
    </message>
    <message>
        <source>Skips a level</source>
        <translation>Überspringt eine Ebene</translation>
    </message>
    <message>
        <source>Another term seems to lie between “%1” and “%2”.</source>
        <translation>Zwischen „%1“ und „%2“ scheint ein anderer Begriff zu liegen.</translation>
    </message>
    <message>
        <source>Named after another</source>
        <translation>Nach anderem benannt</translation>
    </message>
    <message>
        <source>“%1” is named after another term than “%2”.</source>
        <translation>„%1“ ist nach einem anderen Begriff als „%2“ benannt.</translation>
    </message>
    <message>
        <source>Has many kinds</source>
        <translation>Hat viele Arten</translation>
    </message>
    <message>
        <source>By their names or meanings, other terms are kinds of “%2”.</source>
        <translation>Ihren Namen oder Bedeutungen nach sind andere Begriffe Arten von „%2“.</translation>
    </message>
    <message>
        <source>Low in the tree</source>
        <translation>Tief im Baum</translation>
    </message>
    <message>
        <source>“%2” is itself a kind of another term.</source>
        <translation>„%2“ ist selbst eine Art eines anderen Begriffs.</translation>
    </message>
    <message>
        <source>Parent of others</source>
        <translation>Oberbegriff anderer</translation>
    </message>
    <message>
        <source>“%2” is the likely parent of other terms.</source>
        <translation>„%2“ ist der wahrscheinliche Oberbegriff anderer Begriffe.</translation>
    </message>
    <message>
        <source>Like its children</source>
        <translation>Wie seine Unterbegriffe</translation>
    </message>
    <message>
        <source>“%1” is used like the other likely children of “%2”.</source>
        <translation>„%1“ wird wie die anderen wahrscheinlichen Unterbegriffe von „%2“ gebraucht.</translation>
    </message>
    <message>
        <source>Parent of the like</source>
        <translation>Oberbegriff ähnlicher</translation>
    </message>
    <message>
        <source>Terms that are used like “%1” belong under “%2”.</source>
        <translation>Begriffe, die wie „%1“ gebraucht werden, gehören unter „%2“.</translation>
    </message>
    <message>
        <source>Parent of namesakes</source>
        <translation>Über Namensvettern</translation>
    </message>
    <message>
        <source>Terms that share a word with “%1” belong under “%2”.</source>
        <translation>Begriffe, die ein Wort mit „%1“ teilen, gehören unter „%2“.</translation>
    </message>
    <message>
        <source>May be the reverse</source>
        <translation>Vielleicht umgekehrt</translation>
    </message>
    <message>
        <source>“%2” may well belong under “%1” instead.</source>
        <translation>„%2“ könnte ebenso gut unter „%1“ gehören.</translation>
    </message>
    <message>
        <source>The root</source>
        <translation>Die Wurzel</translation>
    </message>
    <message>
        <source>“%2” is the root, where a term goes that fits nowhere else.</source>
        <translation>„%2“ ist die Wurzel, unter die ein Begriff kommt, der sonst nirgends passt.</translation>
    </message>
    <message>
        <source>Broad term</source>
        <translation>Weiter Begriff</translation>
    </message>
    <message>
        <source>“%1” has kinds of its own, so it may stand right under “%2”.</source>
        <translation>„%1“ hat eigene Arten und kann daher direkt unter „%2“ stehen.</translation>
    </message>
    <message>
        <source>Common term</source>
        <translation>Häufiger Begriff</translation>
    </message>
    <message>
        <source>“%1” is a common term, so it may stand right under “%2”.</source>
        <translation>„%1“ ist ein häufiger Begriff und kann daher direkt unter „%2“ stehen.</translation>
    </message>
    <message>
        <source>WordNet’s hypernyms</source>
        <translation>Hyperonyme in WordNet</translation>
    </message>
    <message>
        <source>Patterns in text</source>
        <translation>Muster im Text</translation>
    </message>
    <message>
        <source>Use in text</source>
        <translation>Gebrauch im Text</translation>
    </message>
    <message>
        <source>Other terms</source>
        <translation>Andere Begriffe</translation>
    </message>
    <message>
        <source>This is no model of taxonomies.</source>
        <translation>Dies ist kein Modell für Taxonomien.</translation>
    </message>
    <message>
        <source>Looking for each term’s parent</source>
        <translation>Oberbegriffe werden gesucht</translation>
    </message>
    <message>
        <source>Comparing how the terms are used</source>
        <translation>Der Gebrauch der Begriffe wird verglichen</translation>
    </message>
    <message>
        <source>Finding the terms in the documents</source>
        <translation>Die Begriffe werden in den Dokumenten gesucht</translation>
    </message>
    <message>
        <source>There is no edge in this table.</source>
        <translation>Diese Tabelle enthält keine Kante.</translation>
    </message>
    <message>
        <source>A folder with one folder for each taxonomy, which holds terms.txt, gold.tsv (child, parent) and maybe root.txt; and a folder “documents” for all.</source>
        <translation>Ein Ordner mit einem Ordner je Taxonomie, der terms.txt, gold.tsv (child, parent) und eventuell root.txt enthält; dazu ein Ordner „documents“ für alle.</translation>
    </message>
    <message>
        <source>Testing on held-out taxonomies</source>
        <translation>Test an zurückgehaltenen Taxonomien</translation>
    </message>
    <message>
        <source>Each taxonomy is learned by a model that was made without it.</source>
        <translation>Jede Taxonomie wird von einem Modell gelernt, das ohne sie erstellt wurde.</translation>
    </message>
    <message>
        <source>edge F1</source>
        <translation>Kanten-F1</translation>
    </message>
    <message>
        <source>no hypernyms</source>
        <translation>ohne Hyperonyme</translation>
    </message>
    <message>
        <source>no documents</source>
        <translation>ohne Dokumente</translation>
    </message>
    <message>
        <source>leaves placed</source>
        <translation>Blätter eingeordnet</translation>
    </message>
    <message>
        <source>calibration error</source>
        <translation>Kalibrierungsfehler</translation>
    </message>
    <message>
        <source>Training needs two or more subfolders with terms.txt and gold.tsv.</source>
        <translation>Das Training braucht mindestens zwei Unterordner mit terms.txt und gold.tsv.</translation>
    </message>
    <message>
        <source>There is nothing to arrange. Give terms, or an ontology or branch with classes.</source>
        <translation>Es gibt nichts anzuordnen. Geben Sie Begriffe an, oder eine Ontologie oder einen Zweig mit Klassen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) named a class already, starting with “%1”.</source>
        <translation>
            <numerusform>%Ln Begriff benannte schon eine Klasse: „%1“.</numerusform>
            <numerusform>%Ln Begriffe benannten schon eine Klasse, zuerst „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln term(s) whose class is obsolete, unsatisfiable or outside the branch, starting with “%1”.</source>
        <translation>
            <numerusform>%Ln Begriff ausgelassen, dessen Klasse veraltet, unerfüllbar oder außerhalb des Zweigs ist: „%1“.</numerusform>
            <numerusform>%Ln Begriffe ausgelassen, deren Klasse veraltet, unerfüllbar oder außerhalb des Zweigs ist, zuerst „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The top term “%1” has no letter or digit.</source>
        <translation>Der oberste Begriff „%1“ enthält weder Buchstaben noch Ziffern.</translation>
    </message>
    <message>
        <source>The top term “%1” names a class that is obsolete, unsatisfiable or outside the branch.</source>
        <translation>Der oberste Begriff „%1“ benennt eine Klasse, die veraltet, unerfüllbar oder außerhalb des Zweigs ist.</translation>
    </message>
    <message>
        <source>Collecting the terms</source>
        <translation>Begriffe werden gesammelt</translation>
    </message>
    <message>
        <source>Known pairs</source>
        <translation>Bekannte Paare</translation>
    </message>
    <message>
        <source>A table to learn from, with the columns child, parent and label (+ or -).</source>
        <translation>Eine Tabelle zum Lernen, mit den Spalten child, parent und label (+ oder -).</translation>
    </message>
    <message>
        <source>What to place. Without terms, it looks for links that the classes lack.</source>
        <translation>Was einzuordnen ist. Ohne Begriffe werden Kanten gesucht, die den Klassen fehlen.</translation>
    </message>
    <message>
        <source>Type or paste one term a line</source>
        <translation>Einen Begriff je Zeile eingeben oder einfügen</translation>
    </message>
    <message>
        <source>List of terms</source>
        <translation>Begriffsliste</translation>
    </message>
    <message>
        <source>A file with one term a line, or a table with a column “term”.</source>
        <translation>Eine Datei mit einem Begriff je Zeile oder eine Tabelle mit einer Spalte „term“.</translation>
    </message>
    <message>
        <source>Lists (*.txt *.tsv *.csv);;All files (*)</source>
        <translation>Listen (*.txt *.tsv *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Top term</source>
        <translation>Oberster Begriff</translation>
    </message>
    <message>
        <source>The term or class that all the others are kinds of.</source>
        <translation>Der Begriff oder die Klasse, wovon alle anderen Arten sind.</translation>
    </message>
    <message>
        <source>Use only this class and those below it.</source>
        <translation>Nur diese Klasse und die darunter verwenden.</translation>
    </message>
    <message>
        <source>The method’s own</source>
        <translation>Je nach Methode</translation>
    </message>
    <message>
        <source>Needs a list of terms, or two classes.</source>
        <translation>Braucht eine Liste von Begriffen oder zwei Klassen.</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>Taxonomie</translation>
    </message>
    <message>
        <source>Arrange terms in a hierarchy, place them among the classes, or find missing is-a links</source>
        <translation>Begriffe hierarchisch anordnen, unter die Klassen einordnen oder fehlende Is-a-Kanten finden</translation>
    </message>
    <message>
        <source>The table has several columns. Head the one with the terms “term”.</source>
        <translation>Die Tabelle hat mehrere Spalten. Überschreiben Sie die Spalte der Begriffe mit „term“.</translation>
    </message>
    <message>
        <source>“%1…” is too long for a term. Give one term a line.</source>
        <translation>„%1…“ ist zu lang für einen Begriff. Geben Sie einen Begriff je Zeile an.</translation>
    </message>
    <message>
        <source>There are more than %L1 terms, which is the limit.</source>
        <translation>Die Grenze von %L1 Begriffen ist überschritten.</translation>
    </message>
    <message>
        <source>A list of terms may have at most %1 MB.</source>
        <translation>Eine Begriffsliste darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>The list has no term.</source>
        <translation>Die Liste enthält keinen Begriff.</translation>
    </message>
    <message>
        <source>Choosing pairs to learn from</source>
        <translation>Paare zum Lernen werden gewählt</translation>
    </message>
    <message>
        <source>Training needs at least %1 pairs with + and %1 with -.</source>
        <translation>Das Training braucht mindestens %1 Paare mit + und %1 mit -.</translation>
    </message>
    <message>
        <source>Training takes at most %L1 pairs.</source>
        <translation>Das Training nimmt höchstens %L1 Paare.</translation>
    </message>
    <message>
        <source>The paper’s method learns from known pairs. Give a table with the columns child, parent and label as “train”, or an ontology with at least %1 subclass axioms whose classes the documents mention.</source>
        <translation>Die Methode des Papers lernt aus bekannten Paaren. Geben Sie als „train“ eine Tabelle mit den Spalten child, parent und label an, oder eine Ontologie mit mindestens %1 Unterklassenaxiomen, deren Klassen die Dokumente erwähnen.</translation>
    </message>
    <message>
        <source>Collecting the names of classes</source>
        <translation>Klassennamen werden gesammelt</translation>
    </message>
    <message>
        <source>No pair has two votes.</source>
        <translation>Kein Paar hat zwei Stimmen.</translation>
    </message>
    <message>
        <source>All votes are the same, so agreement cannot be told from chance.</source>
        <translation>Alle Stimmen sind gleich, daher lässt sich Übereinstimmung nicht von Zufall unterscheiden.</translation>
    </message>
    <message>
        <source>An answer needs the name of who gives it.</source>
        <translation>Eine Antwort braucht den Namen der antwortenden Person.</translation>
    </message>
    <message>
        <source>An answer needs two different classes.</source>
        <translation>Eine Antwort braucht zwei verschiedene Klassen.</translation>
    </message>
    <message>
        <source>The ontology has no class “%1”.</source>
        <translation>Die Ontologie hat keine Klasse „%1“.</translation>
    </message>
    <message>
        <source>Vague meaning</source>
        <translation>Vage Bedeutung</translation>
    </message>
    <message>
        <source>The name and definition leave open what a class covers. Look at its parents; if it stays unclear, answer unknown and say what is missing.</source>
        <translation>Name und Definition lassen offen, was eine Klasse umfasst. Sehen Sie sich ihre Oberklassen an; bleibt es unklar, antworten Sie „unbekannt“ und sagen Sie, was fehlt.</translation>
    </message>
    <message>
        <source>Is a “bank” the company or its building? Only the building can be a “landmark”.</source>
        <translation>Ist eine „Bank“ das Unternehmen oder sein Gebäude? Nur das Gebäude kann ein „Wahrzeichen“ sein.</translation>
    </message>
    <message>
        <source>Depends on context</source>
        <translation>Kontextabhängig</translation>
    </message>
    <message>
        <source>The answer changes with place, time or culture. Judge for the domain that the ontology describes.</source>
        <translation>Die Antwort hängt von Ort, Zeit oder Kultur ab. Urteilen Sie für das Gebiet, das die Ontologie beschreibt.</translation>
    </message>
    <message>
        <source>“Insect” and “food” overlap in some cuisines and not in others.</source>
        <translation>„Insekt“ und „Speise“ überlappen sich in manchen Küchen und in anderen nicht.</translation>
    </message>
    <message>
        <source>Abstract instances</source>
        <translation>Abstrakte Instanzen</translation>
    </message>
    <message>
        <source>The members are not things to point at. Name one member of each class before you compare them.</source>
        <translation>Auf die Mitglieder kann man nicht zeigen. Nennen Sie ein Mitglied jeder Klasse, bevor Sie vergleichen.</translation>
    </message>
    <message>
        <source>Can one and the same thing be a “promise” and a “plan”?</source>
        <translation>Kann ein und dasselbe ein „Versprechen“ und ein „Plan“ sein?</translation>
    </message>
    <message>
        <source>No overlap so far</source>
        <translation>Bisher keine Überlappung</translation>
    </message>
    <message>
        <source>Nothing happens to be in both classes, but something could be. Disjoint means that it cannot.</source>
        <translation>Zufällig ist nichts in beiden Klassen, aber es könnte so sein. Disjunkt heißt, dass es nicht sein kann.</translation>
    </message>
    <message>
        <source>No “astronaut” has been a “pope”, yet nothing rules it out.</source>
        <translation>Kein „Astronaut“ war je „Papst“, doch nichts schließt es aus.</translation>
    </message>
    <message>
        <source>Overlap despite the meanings</source>
        <translation>Überlappung trotz Bedeutung</translation>
    </message>
    <message>
        <source>The definitions have nothing in common, yet one thing can meet both. One such thing is enough for not disjoint.</source>
        <translation>Die Definitionen haben nichts gemeinsam, und doch kann ein Ding beide erfüllen. Ein solches Ding genügt für „nicht disjunkt“.</translation>
    </message>
    <message>
        <source>A “book” is made for reading, and may still be a “doorstop”.</source>
        <translation>Ein „Buch“ ist zum Lesen gemacht und kann doch ein „Türstopper“ sein.</translation>
    </message>
    <message>
        <source>Role or its bearer</source>
        <translation>Rolle oder ihr Träger</translation>
    </message>
    <message>
        <source>One class is a role. See whether its members are the roles themselves or those who play them.</source>
        <translation>Eine Klasse ist eine Rolle. Prüfen Sie, ob ihre Mitglieder die Rollen selbst sind oder deren Träger.</translation>
    </message>
    <message>
        <source>“Mayor” as an office is disjoint from “person”; as the holder of the office it is not.</source>
        <translation>„Bürgermeister“ als Amt ist disjunkt zu „Person“, als Amtsinhaber nicht.</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Teil und Ganzes</translation>
    </message>
    <message>
        <source>Being part of something is not being it. Ask whether one thing can be both.</source>
        <translation>Teil von etwas zu sein heißt nicht, es zu sein. Fragen Sie, ob ein Ding beides sein kann.</translation>
    </message>
    <message>
        <source>Every “bicycle” has a “wheel”, and no wheel is a bicycle: disjoint.</source>
        <translation>Jedes „Fahrrad“ hat ein „Pedal“, und kein Pedal ist ein Fahrrad: disjunkt.</translation>
    </message>
    <message>
        <source>Related, not the same</source>
        <translation>Verwandt, nicht gleich</translation>
    </message>
    <message>
        <source>The members are closely tied, as by making or owning, without being the same things.</source>
        <translation>Die Mitglieder sind eng verbunden, etwa durch Herstellung oder Besitz, ohne dieselben Dinge zu sein.</translation>
    </message>
    <message>
        <source>Every “novel” has an “author”, and no novel is an author: disjoint.</source>
        <translation>Jeder „Roman“ hat einen „Autor“, und kein Roman ist ein Autor: disjunkt.</translation>
    </message>
    <message>
        <source>Levels of abstraction</source>
        <translation>Abstraktionsebenen</translation>
    </message>
    <message>
        <source>The members of one class are kinds, and those of the other are things of such a kind.</source>
        <translation>Die Mitglieder der einen Klasse sind Arten, die der anderen sind Dinge einer solchen Art.</translation>
    </message>
    <message>
        <source>The poodle is a “breed”, but no single “dog” is a breed: disjoint.</source>
        <translation>Der Pudel ist eine „Rasse“, aber kein einzelner „Hund“ ist eine Rasse: disjunkt.</translation>
    </message>
    <message>
        <source>Name or thing</source>
        <translation>Name oder Ding</translation>
    </message>
    <message>
        <source>One class holds words or codes, and the other what they stand for.</source>
        <translation>Die eine Klasse enthält Wörter oder Codes, die andere das, wofür sie stehen.</translation>
    </message>
    <message>
        <source>A “place name” has letters and a “town” has inhabitants: disjoint.</source>
        <translation>Ein „Ortsname“ hat Buchstaben, eine „Stadt“ hat Einwohner: disjunkt.</translation>
    </message>
    <message>
        <source>There is no tag “%1”. The tags are %2.</source>
        <translation>Es gibt kein Tag „%1“. Die Tags sind %2.</translation>
    </message>
    <message>
        <source>A reviewer rejected this, or a pair that it would settle. Reopen that decision first.</source>
        <translation>Ein Gutachter hat dies abgelehnt, oder ein Paar, das damit erledigt wäre. Nehmen Sie zuerst jene Entscheidung zurück.</translation>
    </message>
    <message>
        <source>The gold set has two classes at or below these as not disjoint.</source>
        <translation>Der Goldstandard führt zwei Klassen auf oder unter diesen als nicht disjunkt.</translation>
    </message>
    <message>
        <source>The gold set denies what would follow: %1</source>
        <translation>Der Goldstandard verneint, was folgen würde: %1</translation>
    </message>
    <message>
        <source>The check may have missed conflicts that involve: %1.</source>
        <translation>Die Prüfung kann Konflikte übersehen haben, die Folgendes betreffen: %1.</translation>
    </message>
    <message>
        <source>Related classes give no axiom until a property is chosen. Review them as relations.</source>
        <translation>Verwandte Klassen ergeben erst mit einer Eigenschaft ein Axiom. Begutachten Sie sie als Relationen.</translation>
    </message>
    <message>
        <source>The ontology is inconsistent, so the gold set cannot be checked. Repair it first.</source>
        <translation>Die Ontologie ist inkonsistent, daher lässt sich der Goldstandard nicht prüfen. Reparieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>From the gold set of an annotation study.</source>
        <translation>Aus dem Goldstandard einer Annotationsstudie.</translation>
    </message>
    <message>
        <source>The question must be disjoint, is-a or related, not “%1”.</source>
        <translation>Die Frage muss disjoint, is-a oder related sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The answer must be %1 (yes, +), %2 (no, -) or unknown (?), not “%3”.</source>
        <translation>Die Antwort muss %1 (yes, +), %2 (no, -) oder unknown (?) sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>Is-a</source>
        <translation>Is-a</translation>
    </message>
    <message>
        <source>Relatedness</source>
        <translation>Verwandtschaft</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Disjoint</source>
        <translation>Disjunkt</translation>
    </message>
    <message>
        <source>Not disjoint</source>
        <translation>Nicht disjunkt</translation>
    </message>
    <message>
        <source>Is a kind of it</source>
        <translation>Eine Art davon</translation>
    </message>
    <message>
        <source>Not a kind of it</source>
        <translation>Keine Art davon</translation>
    </message>
    <message>
        <source>Not related</source>
        <translation>Nicht verwandt</translation>
    </message>
    <message>
        <source>Highly related</source>
        <translation>Eng verwandt</translation>
    </message>
    <message>
        <source>Are “%1” and “%2” disjoint, so that nothing can be both?</source>
        <translation>Sind „%1“ und „%2“ disjunkt, sodass nichts beides sein kann?</translation>
    </message>
    <message>
        <source>Is every “%1” a kind of “%2”?</source>
        <translation>Ist „%1“ immer eine Art von „%2“?</translation>
    </message>
    <message>
        <source>Are “%1” and “%2” related?</source>
        <translation>Sind „%1“ und „%2“ verwandt?</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The text is not valid %1. Save the file as UTF-8.</source>
        <translation>Der Text ist kein gültiges %1. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is no regular file.</source>
        <translation>Dies ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 GiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 GiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Only a regular file can be written.</source>
        <translation>Nur eine reguläre Datei kann geschrieben werden.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Waiting for another save</source>
        <translation>Warten auf einen anderen Speichervorgang</translation>
    </message>
    <message>
        <source>The compressed file is cut off.</source>
        <translation>Die komprimierte Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The compressed file is damaged.</source>
        <translation>Die komprimierte Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of %1 GiB.</source>
        <translation>Entpackt überschreitet die Datei die Grenze von %1 GiB.</translation>
    </message>
    <message>
        <source>This file is an input. Choose another path for the output.</source>
        <translation>Diese Datei ist eine Eingabe. Wählen Sie für die Ausgabe einen anderen Pfad.</translation>
    </message>
    <message>
        <source>%1 could not be started. Is the package “%2” installed?</source>
        <translation>%1 konnte nicht gestartet werden. Ist das Paket „%2“ installiert?</translation>
    </message>
    <message>
        <source>%1 did not finish within the time limit.</source>
        <translation>%1 wurde nicht innerhalb des Zeitlimits fertig.</translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <translation>%1 ist abgestürzt.</translation>
    </message>
    <message>
        <source>%1 failed with exit status %2.</source>
        <translation>%1 schlug mit Exit-Status %2 fehl.</translation>
    </message>
    <message>
        <source>The header names the column “%1” twice.</source>
        <translation>Die Kopfzeile nennt die Spalte „%1“ zweimal.</translation>
    </message>
    <message>
        <source>The table needs a header row with the columns %1.</source>
        <translation>Die Tabelle braucht eine Kopfzeile mit den Spalten %1.</translation>
    </message>
    <message>
        <source>The column “%1” is empty.</source>
        <translation>Die Spalte „%1“ ist leer.</translation>
    </message>
    <message>
        <source>Without a named class</source>
        <translation>Ohne benannte Klasse</translation>
    </message>
    <message>
        <source>The ontology has no entity “%1”.</source>
        <translation>Die Ontologie hat keine Entität „%1“.</translation>
    </message>
    <message>
        <source>“%1” names several entities, such as %2 and %3. Give the IRI.</source>
        <translation>„%1“ benennt mehrere Entitäten, etwa %2 und %3. Geben Sie die IRI an.</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>%1, elsewhere</source>
        <translation>%1, an anderer Stelle</translation>
    </message>
    <message>
        <source>%1 is no property to annotate with.</source>
        <translation>%1 ist keine Eigenschaft zum Annotieren.</translation>
    </message>
    <message>
        <source>The ontology states that already.</source>
        <translation>Das gibt die Ontologie bereits an.</translation>
    </message>
    <message>
        <source>The ontology has no annotation property “%1”.</source>
        <translation>Die Ontologie hat keine Annotationseigenschaft „%1“.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Der Text ist leer.</translation>
    </message>
    <message>
        <source>“%1” is no language tag. One looks like en or pt-BR.</source>
        <translation>„%1“ ist kein Sprach-Tag. Ein solches sieht aus wie de oder pt-BR.</translation>
    </message>
    <message>
        <source>“%1” is no IRI. One looks like http://example.org/plants#Oak.</source>
        <translation>„%1“ ist keine IRI. Eine solche sieht aus wie http://example.org/plants#Oak.</translation>
    </message>
    <message>
        <source>The ontology has no header to annotate. Give it an IRI first.</source>
        <translation>Die Ontologie hat keinen Kopf, der sich annotieren ließe. Geben Sie ihr zuerst eine IRI.</translation>
    </message>
    <message>
        <source>“%1” is the label of %2 already.</source>
        <translation>„%1“ ist bereits das Label von %2.</translation>
    </message>
    <message>
        <source>The axiom has the same thing on two sides.</source>
        <translation>Das Axiom hat auf zwei Seiten dasselbe.</translation>
    </message>
    <message>
        <source>%1 files are only read, so what this one states cannot be changed. Save it in another syntax first.</source>
        <translation>%1-Dateien werden nur gelesen, daher lässt sich nicht ändern, was diese angibt. Speichern Sie sie zuerst in einer anderen Syntax.</translation>
    </message>
    <message>
        <source>“%1” is the name of %2 already.</source>
        <translation>„%1“ ist bereits der Name von %2.</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>Der Name ist leer.</translation>
    </message>
    <message>
        <source>A class cannot be its own parent.</source>
        <translation>Eine Klasse kann nicht ihre eigene Oberklasse sein.</translation>
    </message>
    <message>
        <source>“%1” is a kind of “%2”, so the move would make a cycle.</source>
        <translation>„%1“ ist eine Art von „%2“, daher würde das Verschieben einen Zyklus bilden.</translation>
    </message>
    <message>
        <source>“%1” has no primitive siblings, or that axiom is there already.</source>
        <translation>„%1“ hat keine primitiven Geschwister, oder das Axiom ist schon vorhanden.</translation>
    </message>
    <message>
        <source>%1 is in use already.</source>
        <translation>%1 wird bereits verwendet.</translation>
    </message>
    <message>
        <source>The ontology has no header to name an import in. Give it an IRI first.</source>
        <translation>Die Ontologie hat keinen Kopf, in dem ein Import stehen könnte. Geben Sie ihr zuerst eine IRI.</translation>
    </message>
    <message>
        <source>An ontology cannot import itself.</source>
        <translation>Eine Ontologie kann sich nicht selbst importieren.</translation>
    </message>
    <message>
        <source>The ontology imports that already.</source>
        <translation>Das importiert die Ontologie bereits.</translation>
    </message>
    <message>
        <source>The opened file does not import %1.</source>
        <translation>Die geöffnete Datei importiert %1 nicht.</translation>
    </message>
    <message>
        <source>That is stated in the import %1, which is read-only here. Open that file to change it.</source>
        <translation>Das steht im Import %1, der hier schreibgeschützt ist. Öffnen Sie jene Datei, um es zu ändern.</translation>
    </message>
    <message>
        <source>The ontology does not state that.</source>
        <translation>Das gibt die Ontologie nicht an.</translation>
    </message>
    <message>
        <source>“%1” is part of OWL itself.</source>
        <translation>„%1“ gehört zu OWL selbst.</translation>
    </message>
    <message>
        <source>“%1” occurs in the import %2, which is read-only here. Open that file to change it.</source>
        <translation>„%1“ kommt im Import %2 vor, der hier schreibgeschützt ist. Öffnen Sie jene Datei, um es zu ändern.</translation>
    </message>
    <message>
        <source>“%1” is deprecated already.</source>
        <translation>„%1“ ist bereits veraltet.</translation>
    </message>
    <message>
        <source>The replacement must be another entity of the same kind that is not deprecated.</source>
        <translation>Der Ersatz muss eine andere Entität derselben Art sein, die nicht veraltet ist.</translation>
    </message>
    <message>
        <source>The cell does not name both entity1 and entity2 by an IRI.</source>
        <translation>Die Zelle nennt nicht sowohl entity1 als auch entity2 mit einer IRI.</translation>
    </message>
    <message>
        <source>Alignments of level 2, such as EDOAL, map expressions and are not supported.</source>
        <translation>Alignments der Stufe 2, etwa EDOAL, ordnen Ausdrücke zu und werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>This XML has no Alignment element.</source>
        <translation>Dieses XML hat kein Element Alignment.</translation>
    </message>
    <message>
        <source>with a rejection or a close match, which SSSOM can hold but this format cannot</source>
        <translation>mit einer Ablehnung oder nahen Zuordnung, die SSSOM aufnehmen kann, dieses Format aber nicht</translation>
    </message>
    <message>
        <source>The prefix “%1” is built in, and must stand for %2.</source>
        <translation>Das Präfix „%1“ ist eingebaut und muss für %2 stehen.</translation>
    </message>
    <message>
        <source>SSSOM wants identifiers in the form prefix:name, which “%1” is not.</source>
        <translation>SSSOM verlangt Kennungen der Form prefix:name, was „%1“ nicht ist.</translation>
    </message>
    <message>
        <source>The prefix of “%1” is not declared under curie_map.</source>
        <translation>Das Präfix von „%1“ ist unter curie_map nicht deklariert.</translation>
    </message>
    <message>
        <source>“%1” is no full IRI.</source>
        <translation>„%1“ ist keine vollständige IRI.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) %1</source>
        <translation>
            <numerusform>Ausgelassen: %Ln Zeile %1</numerusform>
            <numerusform>Ausgelassen: %Ln Zeilen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The confidence “%1” is no number from 0 to 1.</source>
        <translation>Die Konfidenz „%1“ ist keine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>whose relation is not equivalent, narrower, broader or close</source>
        <translation>mit einer anderen Beziehung als äquivalent, enger, weiter oder nah</translation>
    </message>
    <message>
        <source>The metadata are missing: the lines of YAML that begin with “#”, or a file *.sssom.yml.</source>
        <translation>Die Metadaten fehlen: die YAML-Zeilen, die mit „#“ beginnen, oder eine Datei *.sssom.yml.</translation>
    </message>
    <message>
        <source>The metadata are no valid YAML: %1.</source>
        <translation>Die Metadaten sind kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>about plain text instead of an entity</source>
        <translation>über reinen Text statt über eine Entität</translation>
    </message>
    <message>
        <source>The row has no “%1”.</source>
        <translation>Die Zeile hat kein „%1“.</translation>
    </message>
    <message>
        <source>The predicate_modifier “%1” is unknown.</source>
        <translation>Der predicate_modifier „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>saying that there is no counterpart</source>
        <translation>mit der Aussage, dass es kein Gegenstück gibt</translation>
    </message>
    <message>
        <source>The header row of SSSOM is missing.</source>
        <translation>Die SSSOM-Kopfzeile fehlt.</translation>
    </message>
    <message>
        <source>SSSOM names a mapping set and its licence by IRIs, and “%1” is none.</source>
        <translation>SSSOM benennt eine Zuordnungsmenge und ihre Lizenz mit IRIs, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>Unplaced</source>
        <translation>Nicht eingeordnet</translation>
    </message>
    <message>
        <source>“%1” and “%2” are equivalent.</source>
        <translation>„%1“ und „%2“ sind äquivalent.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are disjoint.</source>
        <translation>„%1“ und „%2“ sind disjunkt.</translation>
    </message>
    <message>
        <source>“%1” %2 “%3”.</source>
        <translation>„%1“ %2 „%3“.</translation>
    </message>
    <message>
        <source>“%1” has no parent.</source>
        <translation>„%1“ hat keine Oberklasse.</translation>
    </message>
    <message>
        <source>“%1” is a kind of “%2”.</source>
        <translation>„%1“ ist eine Art von „%2“.</translation>
    </message>
    <message>
        <source>One figure takes up to %L1 classes. Choose a branch, or fewer levels.</source>
        <translation>Eine Abbildung fasst bis zu %L1 Klassen. Wählen Sie einen Zweig oder weniger Ebenen.</translation>
    </message>
    <message>
        <source>subclass of</source>
        <translation>Unterklasse von</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>equivalent</source>
        <translation>äquivalent</translation>
    </message>
    <message>
        <source>disjoint</source>
        <translation>disjunkt</translation>
    </message>
    <message>
        <source>same number: disjoint</source>
        <translation>gleiche Zahl: disjunkt</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>children of one class</source>
        <translation>Unterklassen einer Klasse</translation>
    </message>
    <message>
        <source>+n: classes hidden below</source>
        <translation>+n: verborgene Klassen darunter</translation>
    </message>
    <message>
        <source>The name of a figure must end in .svg, .png or .dot.</source>
        <translation>Der Name einer Abbildung muss auf .svg, .png oder .dot enden.</translation>
    </message>
    <message>
        <source>%L1 more…</source>
        <translation>%L1 weitere…</translation>
    </message>
    <message>
        <source>Too many long edges for one figure. Choose a branch, or fewer levels.</source>
        <translation>Zu viele lange Kanten für eine Abbildung. Wählen Sie einen Zweig oder weniger Ebenen.</translation>
    </message>
    <message>
        <source>Classes shown: %L1 of %L2.</source>
        <translation>Gezeigte Klassen: %L1 von %L2.</translation>
    </message>
    <message>
        <source>%1 Links of layers left out: %L2.</source>
        <translation>%1 Ausgelassene Kanten der Schichten: %L2.</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Der Graph wird angeordnet</translation>
    </message>
    <message>
        <source>Graphviz (dot) gave no layout.</source>
        <translation>Graphviz (dot) lieferte kein Layout.</translation>
    </message>
    <message>
        <source>“%1” names several classes, such as %2 and %3. Give the IRI.</source>
        <translation>„%1“ benennt mehrere Klassen, etwa %2 und %3. Geben Sie die IRI an.</translation>
    </message>
    <message>
        <source>“%1” has no letter or digit, so it cannot name a class.</source>
        <translation>„%1“ enthält weder Buchstaben noch Ziffern und kann daher keine Klasse benennen.</translation>
    </message>
    <message>
        <source>“%1” is no IRI for an ontology. One looks like http://example.org/plants.</source>
        <translation>„%1“ ist keine IRI für eine Ontologie. Eine solche sieht aus wie http://example.org/plants.</translation>
    </message>
    <message>
        <source>The ontology has more than %L1 terms, which is the limit.</source>
        <translation>Die Ontologie überschreitet die Grenze von %L1 Termen.</translation>
    </message>
    <message>
        <source>The reasoner stopped at its limit of %L1 conclusions.</source>
        <translation>Der Reasoner hielt an seiner Grenze von %L1 Folgerungen an.</translation>
    </message>
    <message>
        <source>Checking the consequences</source>
        <translation>Folgen werden geprüft</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>Erklärung wird gesucht</translation>
    </message>
    <message>
        <source>What is said about “%1” is contradictory.</source>
        <translation>Was über „%1“ ausgesagt wird, ist widersprüchlich.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are the same class.</source>
        <translation>„%1“ und „%2“ sind dieselbe Klasse.</translation>
    </message>
    <message>
        <source>“%1” is a subclass of “%2”.</source>
        <translation>„%1“ ist eine Unterklasse von „%2“.</translation>
    </message>
    <message>
        <source>The ontology contradicts itself.</source>
        <translation>Die Ontologie widerspricht sich selbst.</translation>
    </message>
    <message>
        <source>“%1” can have no members.</source>
        <translation>„%1“ kann keine Mitglieder haben.</translation>
    </message>
    <message>
        <source>%1, learned</source>
        <translation>%1, gelernt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln malformed axiom(s)</source>
        <translation>
            <numerusform>%Ln fehlerhaftes Axiom</numerusform>
            <numerusform>%Ln fehlerhafte Axiome</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing import(s)</source>
        <translation>
            <numerusform>%Ln fehlender Import</numerusform>
            <numerusform>%Ln fehlende Importe</numerusform>
        </translation>
    </message>
    <message>
        <source>Konclude cannot be asked about this kind of axiom.</source>
        <translation>Konclude kann nicht nach dieser Art von Axiom gefragt werden.</translation>
    </message>
    <message>
        <source>Checking with Konclude</source>
        <translation>Prüfung mit Konclude</translation>
    </message>
    <message>
        <source>Konclude gave no answer.</source>
        <translation>Konclude gab keine Antwort.</translation>
    </message>
    <message>
        <source>The temporary file for Konclude cannot be written.</source>
        <translation>Die temporäre Datei für Konclude kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Konclude could not read the ontology.</source>
        <translation>Konclude konnte die Ontologie nicht lesen.</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Klassifizierung</translation>
    </message>
    <message>
        <source>Reading the axioms</source>
        <translation>Axiome werden gelesen</translation>
    </message>
    <message>
        <source>Proposal %1 is about %2, which is no class or property of this ontology.</source>
        <translation>Vorschlag %1 betrifft %2, was weder Klasse noch Eigenschaft dieser Ontologie ist.</translation>
    </message>
    <message>
        <source>Proposal %1 is about %2, which is no class of this ontology.</source>
        <translation>Vorschlag %1 betrifft %2, was keine Klasse dieser Ontologie ist.</translation>
    </message>
    <message>
        <source>Proposal %1 gives “%2” the IRI %3, which is now that of “%4”. Learn again.</source>
        <translation>Vorschlag %1 gibt „%2“ die IRI %3, die nun „%4“ gehört. Lernen Sie erneut.</translation>
    </message>
    <message>
        <source>The key of “%1” cannot be dropped.</source>
        <translation>Der Schlüssel von „%1“ kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>That would leave “%1” without a member.</source>
        <translation>Damit bliebe „%1“ ohne Mitglied.</translation>
    </message>
    <message>
        <source>There is a class “%1” already.</source>
        <translation>Es gibt schon eine Klasse „%1“.</translation>
    </message>
    <message>
        <source>The composite concept has no property for its key. Learn it again.</source>
        <translation>Das zusammengesetzte Konzept hat keine Eigenschaft für seinen Schlüssel. Lernen Sie es erneut.</translation>
    </message>
    <message>
        <source>Its concept has no classes.</source>
        <translation>Das Konzept hat keine Klassen.</translation>
    </message>
    <message>
        <source>Proposal %1 is no concept from a run, so it cannot be reshaped.</source>
        <translation>Vorschlag %1 ist kein Konzept aus einem Lauf und lässt sich daher nicht umformen.</translation>
    </message>
    <message>
        <source>Revised from “%1” as a kind of “%2”.</source>
        <translation>Geändert aus „%1“ als Art von „%2“.</translation>
    </message>
    <message>
        <source>%1 accepted proposal %2. Reopen that decision first.</source>
        <translation>%1 hat Vorschlag %2 angenommen. Nehmen Sie zuerst jene Entscheidung zurück.</translation>
    </message>
    <message>
        <source>%1 rejected proposal %2. Reopen that decision first.</source>
        <translation>%1 hat Vorschlag %2 abgelehnt. Nehmen Sie zuerst jene Entscheidung zurück.</translation>
    </message>
    <message>
        <source>A decision needs the name of its reviewer.</source>
        <translation>Eine Entscheidung braucht den Namen des Gutachters.</translation>
    </message>
    <message>
        <source>The opened file has no decision on proposal %1.</source>
        <translation>Die geöffnete Datei enthält keine Entscheidung zu Vorschlag %1.</translation>
    </message>
    <message>
        <source>Another class has the name or IRI of “%1” by now. Give the concept another name.</source>
        <translation>Inzwischen hat eine andere Klasse den Namen oder die IRI von „%1“. Geben Sie dem Konzept einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” is the same as “%2”.</source>
        <translation>„%1“ ist dasselbe wie „%2“.</translation>
    </message>
    <message>
        <source>“%1” is narrower than “%2”.</source>
        <translation>„%1“ ist enger als „%2“.</translation>
    </message>
    <message>
        <source>“%1” is broader than “%2”.</source>
        <translation>„%1“ ist weiter als „%2“.</translation>
    </message>
    <message>
        <source>“%1” is close to “%2”.</source>
        <translation>„%1“ liegt nahe bei „%2“.</translation>
    </message>
    <message>
        <source>Wholes of one kind</source>
        <translation>Ganzheiten einer Art</translation>
    </message>
    <message>
        <source>No common unity</source>
        <translation>Keine gemeinsame Einheit</translation>
    </message>
    <message>
        <source>Not wholes</source>
        <translation>Keine Ganzheiten</translation>
    </message>
    <message>
        <source>One test of sameness</source>
        <translation>Ein Identitätskriterium</translation>
    </message>
    <message>
        <source>No common test</source>
        <translation>Kein gemeinsames Kriterium</translation>
    </message>
    <message>
        <source>No test at all</source>
        <translation>Gar kein Kriterium</translation>
    </message>
    <message>
        <source>Every member is a whole, and one rule says what is part of it, as for a person or an ocean.</source>
        <translation>Jedes Mitglied ist ein Ganzes, und eine Regel sagt, was dazugehört, wie bei einer Person oder einem Ozean.</translation>
    </message>
    <message>
        <source>Members may be wholes, but not all by one rule, as legal agents can be people or companies.</source>
        <translation>Mitglieder können Ganzheiten sein, aber nicht alle nach einer Regel, so wie Rechtssubjekte Menschen oder Firmen sein können.</translation>
    </message>
    <message>
        <source>No member need be a whole: it can be split or scattered and stay what it is, as water or clay.</source>
        <translation>Kein Mitglied muss ein Ganzes sein: Es lässt sich teilen oder verstreuen und bleibt, was es ist, wie Wasser oder Ton.</translation>
    </message>
    <message>
        <source>One test tells whether two members are the same one, as start and end do for a time span.</source>
        <translation>Ein Kriterium sagt, ob zwei Mitglieder dasselbe sind, wie Anfang und Ende bei einer Zeitspanne.</translation>
    </message>
    <message>
        <source>Members can be told apart, but by no one test for all of them, as with red things.</source>
        <translation>Mitglieder lassen sich unterscheiden, aber nicht alle nach einem Kriterium, wie bei roten Dingen.</translation>
    </message>
    <message>
        <source>For no member is there a test of whether it is the same one again, as with a vague impression.</source>
        <translation>Für kein Mitglied gibt es ein Kriterium, ob es wieder dasselbe ist, wie bei einem vagen Eindruck.</translation>
    </message>
    <message>
        <source>The %1 of “%2” conflicts with the %3 of “%4”: a tag or a superclass is wrong.</source>
        <translation>Das %1 von „%2“ widerspricht dem %3 von „%4“: Ein Tag oder eine Oberklasse ist falsch.</translation>
    </message>
    <message>
        <source>Inherits %1 from “%2”.</source>
        <translation>Erbt %1 von „%2“.</translation>
    </message>
    <message>
        <source>This tag comes from the import %1, and can only be changed there.</source>
        <translation>Dieses Tag stammt aus dem Import %1 und lässt sich nur dort ändern.</translation>
    </message>
    <message>
        <source>Nothing can be both “%1” and “%2”.</source>
        <translation>Nichts kann zugleich „%1“ und „%2“ sein.</translation>
    </message>
    <message>
        <source>Every “%1” is a kind of “%2”.</source>
        <translation>„%1“ ist immer eine Art von „%2“.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are related.</source>
        <translation>„%1“ und „%2“ stehen in Beziehung.</translation>
    </message>
    <message>
        <source>Every “%1” %2 some “%3”.</source>
        <translation>„%1“ steht immer in der Relation „%2“ zu „%3“.</translation>
    </message>
    <message>
        <source>Whatever %1 something is “%2”.</source>
        <translation>Was zu etwas in der Relation „%1“ steht, ist „%2“.</translation>
    </message>
    <message>
        <source>Whatever something %1 is “%2”.</source>
        <translation>Wozu etwas in der Relation „%1“ steht, ist „%2“.</translation>
    </message>
    <message>
        <source>%1 is no object property.</source>
        <translation>%1 ist keine Objekteigenschaft.</translation>
    </message>
    <message>
        <source>The relation needs the name of a property.</source>
        <translation>Die Relation braucht den Namen einer Eigenschaft.</translation>
    </message>
    <message>
        <source>“%1” names several properties, such as %2. Give the IRI.</source>
        <translation>„%1“ benennt mehrere Eigenschaften, etwa %2. Geben Sie die IRI an.</translation>
    </message>
    <message>
        <source>“%1” cannot be its own parent.</source>
        <translation>„%1“ kann nicht die eigene Oberklasse sein.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; lacks the attribute “%2”.</source>
        <translation>&lt;%1&gt; fehlt das Attribut „%2“.</translation>
    </message>
    <message>
        <source>Its root element is &lt;%1&gt;, not &lt;catalog&gt;.</source>
        <translation>Das Wurzelelement ist &lt;%1&gt;, nicht &lt;catalog&gt;.</translation>
    </message>
    <message>
        <source>The catalog cannot be read: %1</source>
        <translation>Der Katalog kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The next catalog, %1, is no file on this computer.</source>
        <translation>Der nächste Katalog, %1, ist keine Datei auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Written as %1, the ontology would not read back the same, so nothing was written.</source>
        <translation>Als %1 geschrieben, ließe sich die Ontologie nicht unverändert zurücklesen, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>New entities are numbered from these ID ranges. Say whose to use: set the reviewer, or give --id-owner.</source>
        <translation>Neue Entitäten werden aus diesen ID-Bereichen nummeriert. Sagen Sie, wessen Bereich gilt: Legen Sie den Gutachter fest, oder geben Sie --id-owner an.</translation>
    </message>
    <message>
        <source>The ID ranges lack their prefix, or a number of digits from 1 to 18.</source>
        <translation>Den ID-Bereichen fehlt ihr Präfix oder eine Stellenzahl von 1 bis 18.</translation>
    </message>
    <message>
        <source>No ID range is allocated to “%1”, so a new entity cannot get an IRI. Add a range, or give the name that yours has.</source>
        <translation>„%1“ ist kein ID-Bereich zugeteilt, daher kann eine neue Entität keine IRI erhalten. Fügen Sie einen Bereich hinzu, oder nennen Sie den Namen, auf den Ihrer lautet.</translation>
    </message>
    <message>
        <source>The ID range of “%1” is full: it ends at %2. Allocate another one.</source>
        <translation>Der ID-Bereich von „%1“ ist voll: Er endet bei %2. Teilen Sie einen weiteren zu.</translation>
    </message>
    <message>
        <source>Reading the imports</source>
        <translation>Importe werden gelesen</translation>
    </message>
    <message>
        <source>More than %L1 files are imported, which is the limit.</source>
        <translation>Die Grenze von %L1 importierten Dateien ist überschritten.</translation>
    </message>
    <message>
        <source>Several files claim to be %1; %2 was read.</source>
        <translation>Mehrere Dateien geben sich als %1 aus; %2 wurde gelesen.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>This journal was written by a newer Axiomat.</source>
        <translation>Dieses Journal stammt von einem neueren Axiomat.</translation>
    </message>
    <message>
        <source>The journal is damaged.</source>
        <translation>Das Journal ist beschädigt.</translation>
    </message>
    <message>
        <source>This is no ontology: it states nothing.</source>
        <translation>Dies ist keine Ontologie: Die Datei sagt nichts aus.</translation>
    </message>
    <message>
        <source>This is the opened ontology itself.</source>
        <translation>Dies ist die geöffnete Ontologie selbst.</translation>
    </message>
    <message>
        <source>%1 has no http or https address to download it from.</source>
        <translation>%1 hat keine http- oder https-Adresse zum Herunterladen.</translation>
    </message>
    <message>
        <source>%1 files are only read, so nothing can be removed from this one. Save it in another syntax.</source>
        <translation>%1-Dateien werden nur gelesen, daher lässt sich aus dieser nichts entfernen. Speichern Sie sie in einer anderen Syntax.</translation>
    </message>
    <message>
        <source>Another program changed the file after it was opened, so it was not overwritten.</source>
        <translation>Ein anderes Programm hat die Datei nach dem Öffnen geändert, daher wurde sie nicht überschrieben.</translation>
    </message>
    <message>
        <source>The ontology imports this file, so it was not overwritten.</source>
        <translation>Die Ontologie importiert diese Datei, daher wurde sie nicht überschrieben.</translation>
    </message>
    <message>
        <source>This is no edit.</source>
        <translation>Dies ist keine Änderung.</translation>
    </message>
    <message>
        <source>A decision that you reopened was changed in the file meanwhile, so it is still there.</source>
        <translation>Eine Entscheidung, die Sie zurückgenommen haben, wurde inzwischen in der Datei geändert und ist daher noch da.</translation>
    </message>
    <message>
        <source>This is an archive. Unpack it first; only gzip is read directly.</source>
        <translation>Dies ist ein Archiv. Entpacken Sie es zuerst; nur gzip wird direkt gelesen.</translation>
    </message>
    <message>
        <source>This is a PDF document, not an ontology.</source>
        <translation>Dies ist ein PDF-Dokument, keine Ontologie.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the ontology itself. Run “git lfs pull”.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, nicht die Ontologie selbst. Führen Sie „git lfs pull“ aus.</translation>
    </message>
    <message>
        <source>The file has merge conflict markers. Resolve the conflict first.</source>
        <translation>Die Datei enthält Markierungen eines Merge-Konflikts. Lösen Sie zuerst den Konflikt.</translation>
    </message>
    <message>
        <source>The file seems to be cut off: it ends in the middle of the ontology. (%1)</source>
        <translation>Die Datei scheint abgeschnitten zu sein: Sie endet mitten in der Ontologie. (%1)</translation>
    </message>
    <message>
        <source>The file may be cut off: its last line has no line end.</source>
        <translation>Die Datei ist vielleicht abgeschnitten: Ihre letzte Zeile hat kein Zeilenende.</translation>
    </message>
    <message>
        <source>the end of the text</source>
        <translation>das Ende des Textes</translation>
    </message>
    <message>
        <source>An IRI lacks its closing “&gt;”.</source>
        <translation>Einer IRI fehlt das schließende „&gt;“.</translation>
    </message>
    <message>
        <source>an IRI</source>
        <translation>eine IRI</translation>
    </message>
    <message>
        <source>The prefix “%1:” is not declared.</source>
        <translation>Das Präfix „%1:“ ist nicht deklariert.</translation>
    </message>
    <message>
        <source>A string lacks its closing quotation mark.</source>
        <translation>Einer Zeichenkette fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>A datatype must be an IRI.</source>
        <translation>Ein Datentyp muss eine IRI sein.</translation>
    </message>
    <message>
        <source>Expected %1, but the text ends.</source>
        <translation>Erwartet wurde %1, aber der Text endet.</translation>
    </message>
    <message>
        <source>Expected %1, but found “%2”.</source>
        <translation>Erwartet wurde %1, gefunden aber „%2“.</translation>
    </message>
    <message>
        <source>an axiom</source>
        <translation>ein Axiom</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>eine Klasse</translation>
    </message>
    <message>
        <source>an individual</source>
        <translation>ein Individuum</translation>
    </message>
    <message>
        <source>a literal</source>
        <translation>ein Literal</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>another kind of operand</source>
        <translation>eine andere Art von Operand</translation>
    </message>
    <message>
        <source>Expressions are nested more than %1 deep, which is the limit.</source>
        <translation>Ausdrücke sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>a datatype</source>
        <translation>ein Datentyp</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>eine Variable</translation>
    </message>
    <message>
        <source>a property</source>
        <translation>eine Eigenschaft</translation>
    </message>
    <message>
        <source>a language tag</source>
        <translation>ein Sprach-Tag</translation>
    </message>
    <message>
        <source>“some”, “only”, “value”, “min”, “max”, “exactly” or “Self”</source>
        <translation>„some“, „only“, „value“, „min“, „max“, „exactly“ oder „Self“</translation>
    </message>
    <message>
        <source>a facet, such as “&gt;=” or “length”</source>
        <translation>eine Facette wie „&gt;=“ oder „length“</translation>
    </message>
    <message>
        <source>The name “%1” needs a default prefix, and none is declared.</source>
        <translation>Der Name „%1“ braucht ein Standardpräfix, und keines ist deklariert.</translation>
    </message>
    <message>
        <source>a comma, a section that fits the frame, or a new frame</source>
        <translation>ein Komma, ein zum Frame passender Abschnitt oder ein neuer Frame</translation>
    </message>
    <message>
        <source>“%1” needs a frame that is headed by a name.</source>
        <translation>„%1“ braucht einen Frame, der mit einem Namen beginnt.</translation>
    </message>
    <message>
        <source>a characteristic, such as “Functional”</source>
        <translation>eine Charakteristik wie „Functional“</translation>
    </message>
    <message numerus="yes">
        <source>Manchester syntax cannot hold %Ln axiom(s) in a form that Protégé reads, such as %1.</source>
        <translation>
            <numerusform>Die Manchester-Syntax kann %Ln Axiom nicht so aufnehmen, dass Protégé es liest: %1.</numerusform>
            <numerusform>Die Manchester-Syntax kann %Ln Axiome nicht so aufnehmen, dass Protégé sie liest, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its subject is not declared as an entity.</source>
        <translation>Sein Subjekt ist nicht als Entität deklariert.</translation>
    </message>
    <message>
        <source>Choose another syntax.</source>
        <translation>Wählen Sie eine andere Syntax.</translation>
    </message>
    <message>
        <source>the keyword of an axiom, such as “SubClassOf”</source>
        <translation>das Schlüsselwort eines Axioms wie „SubClassOf“</translation>
    </message>
    <message>
        <source>Expected %1, but the ontology has none named “%2”.</source>
        <translation>Erwartet wurde %1, aber die Ontologie hat nichts dergleichen namens „%2“.</translation>
    </message>
    <message>
        <source>“%1” names several entities, such as &lt;%2&gt; and &lt;%3&gt;. Give the IRI.</source>
        <translation>„%1“ benennt mehrere Entitäten, etwa &lt;%2&gt; und &lt;%3&gt;. Geben Sie die IRI an.</translation>
    </message>
    <message>
        <source>a prefix name with its colon</source>
        <translation>ein Präfixname mit Doppelpunkt</translation>
    </message>
    <message>
        <source>a line of the form “tag: value”</source>
        <translation>eine Zeile der Form „tag: value“</translation>
    </message>
    <message>
        <source>The line ends in a backslash. Write “\\” for a backslash, and “\n” for a line break.</source>
        <translation>Die Zeile endet mit einem Backslash. Schreiben Sie „\\“ für einen Backslash und „\n“ für einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>an identifier</source>
        <translation>eine Kennung</translation>
    </message>
    <message>
        <source>“true” or “false”</source>
        <translation>„true“ oder „false“</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a cross-reference</source>
        <translation>ein Querverweis</translation>
    </message>
    <message>
        <source>a qualifier of the form name=&quot;value&quot;, or “}”</source>
        <translation>ein Qualifier der Form name=&quot;value&quot; oder „}“</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>das Ende der Zeile</translation>
    </message>
    <message>
        <source>Expected %1, but the line ends.</source>
        <translation>Erwartet wurde %1, aber die Zeile endet.</translation>
    </message>
    <message>
        <source>Expected a number, but found “%1”.</source>
        <translation>Erwartet wurde eine Zahl, gefunden aber „%1“.</translation>
    </message>
    <message>
        <source>The qualifiers gci_relation and gci_filler must be given together.</source>
        <translation>Die Qualifier gci_relation und gci_filler müssen zusammen angegeben werden.</translation>
    </message>
    <message>
        <source>Expected EXACT, BROAD, NARROW or RELATED, but found “%1”.</source>
        <translation>Erwartet wurde EXACT, BROAD, NARROW oder RELATED, gefunden aber „%1“.</translation>
    </message>
    <message>
        <source>In owl-axioms: %1</source>
        <translation>In owl-axioms: %1</translation>
    </message>
    <message>
        <source>OBO files are only read. Save the ontology in another syntax.</source>
        <translation>OBO-Dateien werden nur gelesen. Speichern Sie die Ontologie in einer anderen Syntax.</translation>
    </message>
    <message>
        <source>Expected [Term], [Typedef] or [Instance], but found “%1”.</source>
        <translation>Erwartet wurde [Term], [Typedef] oder [Instance], gefunden aber „%1“.</translation>
    </message>
    <message>
        <source>This id has no [Term], [Typedef] or [Instance] line of its own before it.</source>
        <translation>Vor dieser id steht keine eigene Zeile [Term], [Typedef] oder [Instance].</translation>
    </message>
    <message>
        <source>The stanza has no id.</source>
        <translation>Der Abschnitt hat keine id.</translation>
    </message>
    <message numerus="yes">
        <source>This syntax cannot hold %Ln triple(s) outside OWL 2, such as%1. RDF/XML and Turtle keep everything.</source>
        <translation>
            <numerusform>Diese Syntax kann %Ln Tripel außerhalb von OWL 2 nicht aufnehmen, etwa%1. RDF/XML und Turtle bewahren alles.</numerusform>
            <numerusform>Diese Syntax kann %Ln Tripel außerhalb von OWL 2 nicht aufnehmen, etwa%1. RDF/XML und Turtle bewahren alles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The root element must be &lt;Ontology&gt;.</source>
        <translation>Das Wurzelelement muss &lt;Ontology&gt; sein.</translation>
    </message>
    <message>
        <source>The XML is not well formed: %1</source>
        <translation>Das XML ist nicht wohlgeformt: %1</translation>
    </message>
    <message>
        <source>Expected an element, but found the text “%1”.</source>
        <translation>Erwartet wurde ein Element, gefunden aber der Text „%1“.</translation>
    </message>
    <message>
        <source>The element &lt;%1&gt; is not in the OWL namespace.</source>
        <translation>Das Element &lt;%1&gt; liegt nicht im OWL-Namensraum.</translation>
    </message>
    <message>
        <source>Expected text, but found “%1”.</source>
        <translation>Erwartet wurde Text, gefunden aber „%1“.</translation>
    </message>
    <message>
        <source>The element &lt;%1&gt; cannot stand here.</source>
        <translation>Das Element &lt;%1&gt; kann hier nicht stehen.</translation>
    </message>
    <message>
        <source>The element &lt;%1&gt; lacks the attribute “%2”.</source>
        <translation>Dem Element &lt;%1&gt; fehlt das Attribut „%2“.</translation>
    </message>
    <message>
        <source>OWL/XML has no element &lt;%1&gt;.</source>
        <translation>OWL/XML hat kein Element &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>The element &lt;%1&gt; lacks an operand.</source>
        <translation>Dem Element &lt;%1&gt; fehlt ein Operand.</translation>
    </message>
    <message>
        <source>The noncharacters U+FDD0 to U+FDD2 cannot be read in this file.</source>
        <translation>Die Nichtzeichen U+FDD0 bis U+FDD2 können in dieser Datei nicht gelesen werden.</translation>
    </message>
    <message>
        <source>There is a syntax error.</source>
        <translation>Es liegt ein Syntaxfehler vor.</translation>
    </message>
    <message>
        <source>The file has zero bytes in place of text, as a crash or a failed copy leaves them.</source>
        <translation>Die Datei enthält Nullbytes statt Text, wie ein Absturz oder eine misslungene Kopie sie hinterlässt.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep, which is the limit.</source>
        <translation>Klammern sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>“%1” names no character. Write the character itself, or \U and eight digits.</source>
        <translation>„%1“ benennt kein Zeichen. Schreiben Sie das Zeichen selbst oder \U und acht Ziffern.</translation>
    </message>
    <message>
        <source>Finding the statements</source>
        <translation>Aussagen werden gesucht</translation>
    </message>
    <message>
        <source>The statements of the file cannot be told apart. Save it under another name and syntax.</source>
        <translation>Die Aussagen der Datei lassen sich nicht voneinander trennen. Speichern Sie sie unter anderem Namen und in anderer Syntax.</translation>
    </message>
    <message>
        <source>This is a web page, not an ontology. A download may have saved an error or login page.</source>
        <translation>Dies ist eine Webseite, keine Ontologie. Ein Download hat vielleicht eine Fehler- oder Anmeldeseite gespeichert.</translation>
    </message>
    <message>
        <source>This is XML, but no ontology: its root element is &lt;%1&gt;.</source>
        <translation>Dies ist XML, aber keine Ontologie: Das Wurzelelement ist &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>The name must end in one of .%1, to say which syntax to write.</source>
        <translation>Der Name muss eine der Endungen .%1 haben, damit die zu schreibende Syntax feststeht.</translation>
    </message>
    <message>
        <source>This is JSON. JSON-LD and OBO Graphs are not read; convert the ontology to Turtle or RDF/XML.</source>
        <translation>Dies ist JSON. JSON-LD und OBO Graphs werden nicht gelesen; wandeln Sie die Ontologie in Turtle oder RDF/XML um.</translation>
    </message>
    <message>
        <source>This is no ontology in a syntax that Axiomat reads. It starts with “%1”.</source>
        <translation>Dies ist keine Ontologie in einer Syntax, die Axiomat liest. Die Datei beginnt mit „%1“.</translation>
    </message>
    <message>
        <source>External and parameter entities are not read, since they can reach other files.</source>
        <translation>Externe Entitäten und Parameter-Entitäten werden nicht gelesen, da sie auf andere Dateien zugreifen können.</translation>
    </message>
    <message>
        <source>Entities that hold markup are not read.</source>
        <translation>Entitäten, die Markup enthalten, werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Entities would make the file more than %1 times as large, which is the limit.</source>
        <translation>Entitäten würden die Datei auf mehr als das erlaubte %1-Fache vergrößern.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep, which is the limit.</source>
        <translation>Elemente sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>XML cannot hold the control character U+%1 in “%2”.</source>
        <translation>XML kann das Steuerzeichen U+%1 in „%2“ nicht aufnehmen.</translation>
    </message>
    <message>
        <source>It cannot be told whether the link leads to a private address.</source>
        <translation>Es lässt sich nicht feststellen, ob der Link zu einer privaten Adresse führt.</translation>
    </message>
    <message>
        <source>The link leads to a private address.</source>
        <translation>Der Link führt zu einer privaten Adresse.</translation>
    </message>
    <message>
        <source>The server redirects to %1, which is no http or https address.</source>
        <translation>Der Server leitet zu %1 weiter, was keine http- oder https-Adresse ist.</translation>
    </message>
    <message>
        <source>The server redirects to %1, which is not encrypted.</source>
        <translation>Der Server leitet zu %1 weiter, was nicht verschlüsselt ist.</translation>
    </message>
    <message>
        <source>The server redirects to %1, which is a private address.</source>
        <translation>Der Server leitet zu %1 weiter, was eine private Adresse ist.</translation>
    </message>
    <message>
        <source>Only http and https addresses can be downloaded.</source>
        <translation>Nur http- und https-Adressen lassen sich herunterladen.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n redirect(s).</source>
        <translation>
            <numerusform>Es gibt mehr als %n Weiterleitung.</numerusform>
            <numerusform>Es gibt mehr als %n Weiterleitungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>The reply is larger than the limit of %1.</source>
        <translation>Die Antwort überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>A reply of the type “%1” is not read.</source>
        <translation>Eine Antwort vom Typ „%1“ wird nicht gelesen.</translation>
    </message>
    <message>
        <source>The download took too long.</source>
        <translation>Das Herunterladen dauerte zu lange.</translation>
    </message>
    <message>
        <source>The server does not answer.</source>
        <translation>Der Server antwortet nicht.</translation>
    </message>
    <message>
        <source>The file has no certificate in PEM form.</source>
        <translation>Die Datei enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 0, not “%1”.</source>
        <translation>--limit nimmt eine ganze Zahl ab 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>ABoxes</source>
        <translation>ABoxen</translation>
    </message>
    <message>
        <source>Optional: files and folders with further individuals, one file for each document.</source>
        <translation>Optional: Dateien und Ordner mit weiteren Individuen, eine Datei je Dokument.</translation>
    </message>
    <message>
        <source>Names from</source>
        <translation>Namen aus</translation>
    </message>
    <message>
        <source>Optional: another ontology of the same domain, whose classes suggest names.</source>
        <translation>Optional: eine andere Ontologie desselben Fachgebiets, deren Klassen Namen nahelegen.</translation>
    </message>
    <message>
        <source>The line is not valid JSON: %1.</source>
        <translation>Die Zeile ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>The line is not an object with a string named “text”.</source>
        <translation>Die Zeile ist kein Objekt mit einer Zeichenkette namens „text“.</translation>
    </message>
    <message>
        <source>The Markdown could not be parsed.</source>
        <translation>Das Markdown konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Both ontologies need exemplars. Give documents to search, or a folder for each.</source>
        <translation>Beide Ontologien brauchen Beispieltexte. Geben Sie Dokumente zum Durchsuchen an oder je einen Ordner.</translation>
    </message>
    <message>
        <source>Exemplars can be gathered for %L1 classes of an ontology, not for %L2. Map without documents.</source>
        <translation>Beispieltexte lassen sich für %L1 Klassen einer Ontologie sammeln, nicht für %L2. Ordnen Sie ohne Dokumente zu.</translation>
    </message>
    <message>
        <source>Text cannot be analysed (%1).</source>
        <translation>Text kann nicht analysiert werden (%1).</translation>
    </message>
    <message>
        <source>A name lacks its closing quotation mark.</source>
        <translation>Einem Namen fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>RDF/XML cannot hold the property %1, which does not end in an XML name.</source>
        <translation>RDF/XML kann die Eigenschaft %1 nicht aufnehmen, da sie nicht auf einen XML-Namen endet.</translation>
    </message>
    <message>
        <source>An entity expands to more than %1 KiB or %2 levels, which are the limits.</source>
        <translation>Eine Entität expandiert auf mehr als die erlaubten %1 KiB oder %2 Ebenen.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>in a grid</comment>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>The workbench keeps no open proposal for this ontology. Name a run file.</source>
        <translation>Die Werkbank bewahrt zu dieser Ontologie keinen offenen Vorschlag auf. Nennen Sie eine Laufdatei.</translation>
    </message>
    <message>
        <source>Run files that `learn` wrote; without any, the workbench’s queue</source>
        <translation>Laufdateien, die `learn` geschrieben hat; ohne Angabe die Warteschlange der Werkbank</translation>
    </message>
    <message>
        <source>Write a web page on the decisions and the open proposals</source>
        <translation>Eine Webseite über die Entscheidungen und die offenen Vorschläge schreiben</translation>
    </message>
    <message>
        <source>Save this workbook as CSV, and import that file.</source>
        <translation>Speichern Sie diese Arbeitsmappe als CSV, und importieren Sie jene Datei.</translation>
    </message>
    <message>
        <source>There is no decision and no open proposal to report.</source>
        <translation>Es gibt weder Entscheidungen noch offene Vorschläge zu berichten.</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more proposal(s)</source>
        <translation>
            <numerusform>und %Ln weiterer Vorschlag</numerusform>
            <numerusform>und %Ln weitere Vorschläge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It counts %Ln open proposal(s).</source>
        <translation>
            <numerusform>Er zählt %Ln offenen Vorschlag.</numerusform>
            <numerusform>Er zählt %Ln offene Vorschläge.</numerusform>
        </translation>
    </message>
    <message>
        <source>This proposal has other axioms now than when the table was made, so it stays open.</source>
        <translation>Dieser Vorschlag hat jetzt andere Axiome als beim Erstellen der Tabelle und bleibt daher offen.</translation>
    </message>
    <message>
        <source>“%1” would bring an individual %2, but something else has that IRI by now. Give the concept another name.</source>
        <translation>„%1“ würde ein Individuum %2 mitbringen, aber inzwischen hat etwas anderes diese IRI. Geben Sie dem Konzept einen anderen Namen.</translation>
    </message>
    <message>
        <source>Call the one accepted concept, or the new class of an edge, by this name</source>
        <translation>Dem einen angenommenen Konzept oder der neuen Klasse einer Kante diesen Namen geben</translation>
    </message>
    <message>
        <source>--label is for a new class, and this edge has none.</source>
        <translation>--label gilt für eine neue Klasse, und diese Kante hat keine.</translation>
    </message>
    <message>
        <source>“%1” goes, with all that mentions it. If others may use its IRI, deprecate it instead.</source>
        <translation>„%1“ wird samt allen Erwähnungen gelöscht. Wenn andere die IRI verwenden könnten, kennzeichnen Sie die Entität besser als veraltet.</translation>
    </message>
    <message>
        <source>Its subclasses move up to its parents.</source>
        <translation>Ihre Unterklassen rücken zu ihren Oberklassen auf.</translation>
    </message>
    <message>
        <source>Such as “%1” or “%2”</source>
        <translation>Etwa „%1“ oder „%2“</translation>
    </message>
    <message>
        <source>Rename the new class</source>
        <translation>Die neue Klasse umbenennen</translation>
    </message>
    <message>
        <source>Nothing was recorded, since the ontology changed meanwhile.</source>
        <translation>Nichts wurde festgehalten, da sich die Ontologie inzwischen geändert hat.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is busy: waiting %Ln second(s)</source>
        <translation>
            <numerusform>%1 ist ausgelastet: noch %Ln Sekunde warten</numerusform>
            <numerusform>%1 ist ausgelastet: noch %Ln Sekunden warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Trees and search</source>
        <translation>Bäume und Suche</translation>
    </message>
    <message>
        <source>Open or close a branch</source>
        <translation>Einen Zweig öffnen oder schließen</translation>
    </message>
    <message>
        <source>What can be done with the entity</source>
        <translation>Was sich mit der Entität tun lässt</translation>
    </message>
    <message>
        <source>Pick a search result</source>
        <translation>Ein Suchergebnis wählen</translation>
    </message>
    <message>
        <source>Go to the result, or back to the tree</source>
        <translation>Zum Ergebnis oder zurück zum Baum</translation>
    </message>
    <message>
        <source>Entity tab</source>
        <translation>Reiter „Entität“</translation>
    </message>
    <message>
        <source>Go to the next link or button, and follow it</source>
        <translation>Zum nächsten Link oder Knopf gehen und ihn auslösen</translation>
    </message>
    <message>
        <source>Complete a name in an axiom</source>
        <translation>Einen Namen in einem Axiom vervollständigen</translation>
    </message>
    <message>
        <source>In Usage: go to the other entity of the axiom</source>
        <translation>In „Verwendung“: zur anderen Entität des Axioms</translation>
    </message>
    <message>
        <source>In Usage: copy the axiom</source>
        <translation>In „Verwendung“: das Axiom kopieren</translation>
    </message>
    <message>
        <source>Open the first sentence in its document</source>
        <translation>Den ersten Satz in seinem Dokument öffnen</translation>
    </message>
    <message>
        <source>Dashboard tab</source>
        <translation>Reiter „Dashboard“</translation>
    </message>
    <message>
        <source>Choose a bar, or a part of it</source>
        <translation>Einen Balken oder einen Teil davon wählen</translation>
    </message>
    <message>
        <source>List its proposals or decisions</source>
        <translation>Seine Vorschläge oder Entscheidungen auflisten</translation>
    </message>
    <message>
        <source>Corpus tab</source>
        <translation>Reiter „Korpus“</translation>
    </message>
    <message>
        <source>Open the document, or add the key phrases as classes</source>
        <translation>Das Dokument öffnen oder die Schlüsselphrasen als Klassen hinzufügen</translation>
    </message>
    <message>
        <source>Take the folder or file out of the corpus</source>
        <translation>Den Ordner oder die Datei aus dem Korpus nehmen</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Workbooks are not written. End the name in .csv, which every spreadsheet opens.</source>
        <translation>Arbeitsmappen werden nicht geschrieben. Lassen Sie den Namen auf .csv enden; das öffnet jede Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>The ontology has no IRI to name new classes after. Give it one first.</source>
        <translation>Die Ontologie hat keine IRI, nach der neue Klassen benannt werden könnten. Geben Sie ihr zuerst eine.</translation>
    </message>
</context>
<context>
    <name>axiomat::UnplacedDialog</name>
    <message>
        <source>Unplaced terms</source>
        <translation>Nicht eingeordnete Begriffe</translation>
    </message>
    <message>
        <source>Unplaced Terms</source>
        <translation>Nicht eingeordnete Begriffe</translation>
    </message>
    <message>
        <source>Accept This Parent</source>
        <translation>Diese Oberklasse annehmen</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Best candidate</source>
        <translation>Bester Kandidat</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Filter the terms</source>
        <translation>Begriffe filtern</translation>
    </message>
    <message>
        <source>No term is selected</source>
        <translation>Kein Begriff gewählt</translation>
    </message>
    <message>
        <source>What is “%1” a kind of?</source>
        <translation>Wovon ist „%1“ eine Art?</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 einordnen</translation>
    </message>
</context>
<context>
    <name>axiomat::UsageList</name>
    <message>
        <source>Axioms that mention the entity</source>
        <translation>Axiome, die die Entität erwähnen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>axiomat::UsageModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>axiomat::UsagePage</name>
    <message>
        <source>Looking for the axioms that mention it…</source>
        <translation>Die Axiome, die sie erwähnen, werden gesucht…</translation>
    </message>
    <message>
        <source>No axiom mentions it. Choose another entity in the tree to see its uses.</source>
        <translation>Kein Axiom erwähnt sie. Wählen Sie im Baum eine andere Entität, um deren Verwendung zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>Mentioned in %Ln axiom(s)</source>
        <translation>
            <numerusform>In %Ln Axiom erwähnt</numerusform>
            <numerusform>In %Ln Axiomen erwähnt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::VerdictPanel</name>
    <message>
        <source>E or Enter leads here. Enter returns to the keys, and Shift+Enter starts a new line.</source>
        <translation>E oder Enter führt hierher. Enter führt zurück zu den Tasten, Umschalt+Enter beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Not accepted: the selection changed before the check had ended.</source>
        <translation>Nicht angenommen: Die Auswahl änderte sich vor dem Ende der Prüfung.</translation>
    </message>
    <message>
        <source>Recording the verdict…</source>
        <translation>Urteil wird festgehalten…</translation>
    </message>
</context>
<context>
    <name>axiomat::ViewOptions</name>
    <message>
        <source>As the Interface</source>
        <translation>Wie die Oberfläche</translation>
    </message>
    <message>
        <source>Short IRI</source>
        <translation>Kurze IRI</translation>
    </message>
    <message>
        <source>&amp;Inferred Hierarchy</source>
        <translation>&amp;Abgeleitete Hierarchie</translation>
    </message>
    <message>
        <source>Sho&amp;w Deprecated Entities</source>
        <translation>Ve&amp;raltete Entitäten zeigen</translation>
    </message>
    <message>
        <source>Dar&amp;k Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Label Language</source>
        <translation>Sprache der &amp;Labels</translation>
    </message>
</context>
<context>
    <name>axiomat::VotesPane</name>
    <message>
        <source>Returned files</source>
        <translation>Rückläufe</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>No votes yet</source>
        <translation>Noch keine Stimmen</translation>
    </message>
    <message>
        <source>Merge the packets that annotators send back, or tables of votes from a spreadsheet.
Half-finished packets are welcome, and one that is merged twice counts once.</source>
        <translation>Führen Sie die zurückgesandten Pakete zusammen, oder Tabellen mit Stimmen aus einer Tabellenkalkulation.
Halb fertige Pakete sind willkommen, und ein zweimal zusammengeführtes zählt einmal.</translation>
    </message>
    <message>
        <source>Merge Returns…</source>
        <translation>Rückläufe zusammenführen…</translation>
    </message>
    <message>
        <source>Annotator, for tables that name none</source>
        <translation>Annotator, wenn die Tabelle keinen nennt</translation>
    </message>
    <message>
        <source>All &amp;Votes and Rulings…</source>
        <translation>Alle &amp;Stimmen und Schiedssprüche…</translation>
    </message>
    <message>
        <source>&amp;Agreement…</source>
        <translation>Über&amp;einstimmung…</translation>
    </message>
    <message>
        <source>A&amp;nnotators…</source>
        <translation>&amp;Annotatoren…</translation>
    </message>
    <message>
        <source>&amp;Disagreements…</source>
        <translation>Streit&amp;fälle…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Over pairs with two votes or more, without rulings. Kappa and alpha are 1 when all agree, and 0 when they agree no more than by chance.</source>
        <translation>Über Paare mit mindestens zwei Stimmen, ohne Schiedssprüche. Kappa und Alpha sind 1, wenn alle einig sind, und 0 bei bloß zufälliger Übereinstimmung.</translation>
    </message>
    <message>
        <source>Other questions with answers: %1</source>
        <translation>Andere Fragen mit Antworten: %1</translation>
    </message>
    <message>
        <source>Merge Returns</source>
        <translation>Rückläufe zusammenführen</translation>
    </message>
    <message>
        <source>Packets and tables</source>
        <translation>Pakete und Tabellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Merging returns</source>
        <translation>Rückläufe werden zusammengeführt</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>Nichts wurde zusammengeführt.</translation>
    </message>
    <message numerus="yes">
        <source>Merge %Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort übernehmen</numerusform>
            <numerusform>%Ln Antworten zusammenführen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new or corrected answer(s).</source>
        <translation>
            <numerusform>%Ln neue oder korrigierte Antwort übernommen.</numerusform>
            <numerusform>%Ln neue oder korrigierte Antworten übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be merged.</source>
        <translation>
            <numerusform>%Ln Datei konnte nicht zusammengeführt werden.</numerusform>
            <numerusform>%Ln Dateien konnten nicht zusammengeführt werden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::WelcomePage</name>
    <message>
        <source>Learns what your ontology is missing. You decide what goes in.</source>
        <translation>Lernt, was Ihrer Ontologie fehlt. Sie entscheiden, was hineinkommt.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an ontology…</source>
        <translation>Ontologie öffnen…</translation>
    </message>
    <message>
        <source>Or a packet that you were sent.</source>
        <translation>Oder ein Paket, das Sie erhalten haben.</translation>
    </message>
    <message>
        <source>Start a new one…</source>
        <translation>Neue beginnen…</translation>
    </message>
    <message>
        <source>Pick its classes from your documents.</source>
        <translation>Mit Klassen aus Ihren Dokumenten.</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>A small ontology with gaps to find.</source>
        <translation>Eine kleine Ontologie mit Lücken.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnete Dateien</translation>
    </message>
</context>
<context>
    <name>axiomat::Workspace</name>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluieren</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>Geschwister</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Dashboard</translation>
    </message>
    <message>
        <source>Key phrases</source>
        <translation>Schlüsselphrasen</translation>
    </message>
    <message>
        <source>Clear the Queue</source>
        <translation>Warteschlange leeren</translation>
    </message>
    <message>
        <source>Forget all open proposals?</source>
        <translation>Alle offenen Vorschläge verwerfen?</translation>
    </message>
    <message>
        <source>Your decisions stay. This cannot be undone, but you can learn again.</source>
        <translation>Ihre Entscheidungen bleiben. Dies lässt sich nicht rückgängig machen, aber Sie können erneut lernen.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The run of %1 failed.</source>
        <translation>Der Lauf von „%1“ ist fehlgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>A run has ended. The queue has %Ln open proposal(s).</source>
        <translation>
            <numerusform>Ein Lauf ist beendet. Die Warteschlange hat %Ln offenen Vorschlag.</numerusform>
            <numerusform>Ein Lauf ist beendet. Die Warteschlange hat %Ln offene Vorschläge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Begutachten</translation>
    </message>
    <message>
        <source>Coherence (%L1)</source>
        <translation>Kohärenz (%L1)</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>Kohärenz</translation>
    </message>
    <message>
        <source>Review (%L1)</source>
        <translation>Begutachten (%L1)</translation>
    </message>
    <message>
        <source>Decisions (%L1)</source>
        <translation>Entscheidungen (%L1)</translation>
    </message>
</context>
</TS>
