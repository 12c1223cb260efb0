<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>axiomat::Board</name>
    <message numerus="yes">
        <source>%Ln decision(s), and nothing open</source>
        <translation>
            <numerusform>%Ln decision, and nothing open</numerusform>
            <numerusform>%Ln decisions, and nothing open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln proposal(s) decided</source>
        <translation>
            <numerusform>%L1 of %Ln proposal decided</numerusform>
            <numerusform>%L1 of %Ln proposals decided</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::CorpusPage</name>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln document</numerusform>
            <numerusform>%Ln documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln sentence</numerusform>
            <numerusform>%Ln sentences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::DecisionsPage</name>
    <message numerus="yes">
        <source>%Ln decision(s) selected</source>
        <translation>
            <numerusform>%Ln decision selected</numerusform>
            <numerusform>%Ln decisions selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reopen %Ln decision(s)</source>
        <translation>
            <numerusform>Reopen %Ln decision</numerusform>
            <numerusform>Reopen %Ln decisions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::EditCommands</name>
    <message numerus="yes">
        <source>That took back %n decision(s), which may be proposed again.</source>
        <translation>
            <numerusform>That took back %n decision, which may be proposed again.</numerusform>
            <numerusform>That took back %n decisions, which may be proposed again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::FaultsBanner</name>
    <message numerus="yes">
        <source>Konclude found %Ln fault(s) that came with your recent changes.</source>
        <translation>
            <numerusform>Konclude found %Ln fault that came with your recent changes.</numerusform>
            <numerusform>Konclude found %Ln faults that came with your recent changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Konclude found %Ln fault(s), and could not check the state before your changes.</source>
        <translation>
            <numerusform>Konclude found %Ln fault, and could not check the state before your changes.</numerusform>
            <numerusform>Konclude found %Ln faults, and could not check the state before your changes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::FileFlow</name>
    <message numerus="yes">
        <source>%1 was opened with %n warning(s).</source>
        <translation>
            <numerusform>%1 was opened with %n warning.</numerusform>
            <numerusform>%1 was opened with %n warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::Handover</name>
    <message numerus="yes">
        <source>Import %Ln verdict(s)</source>
        <translation>
            <numerusform>Import %Ln verdict</numerusform>
            <numerusform>Import %Ln verdicts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::ImportsBanner</name>
    <message numerus="yes">
        <source>%Ln import(s) could not be read, so classes and axioms may be lacking.</source>
        <translation>
            <numerusform>%Ln import could not be read, so classes and axioms may be lacking.</numerusform>
            <numerusform>%Ln imports could not be read, so classes and axioms may be lacking.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln import(s) could not be added.</source>
        <translation>
            <numerusform>%Ln import could not be added.</numerusform>
            <numerusform>%Ln imports could not be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Downloading %Ln import(s)</source>
        <translation>
            <numerusform>Downloading %Ln import</numerusform>
            <numerusform>Downloading %Ln imports</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::KeyPhrasePane</name>
    <message numerus="yes">
        <source>Adds %Ln class(es):</source>
        <translation>
            <numerusform>Adds %Ln class:</numerusform>
            <numerusform>Adds %Ln classes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln class(es)</source>
        <translation>
            <numerusform>Add %Ln class</numerusform>
            <numerusform>Add %Ln classes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::PairsPane</name>
    <message numerus="yes">
        <source>Wrote %Ln packet(s). Send one to each annotator, and merge what comes back under Votes.</source>
        <translation>
            <numerusform>Wrote %Ln packet. Send one to each annotator, and merge what comes back under Votes.</numerusform>
            <numerusform>Wrote %Ln packets. Send one to each annotator, and merge what comes back under Votes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::PassageList</name>
    <message numerus="yes">
        <source>%Ln more sentence(s)</source>
        <translation>
            <numerusform>%Ln more sentence</numerusform>
            <numerusform>%Ln more sentences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::PhraseSearch</name>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln document</numerusform>
            <numerusform>%Ln documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln sentence</numerusform>
            <numerusform>%Ln sentences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::ProposalCard</name>
    <message numerus="yes">
        <source>pair(s) settled if accepted</source>
        <translation>
            <numerusform>pair settled if accepted</numerusform>
            <numerusform>pairs settled if accepted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) selected</source>
        <translation>
            <numerusform>%Ln proposal selected</numerusform>
            <numerusform>%Ln proposals selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::QueuePanel</name>
    <message numerus="yes">
        <source>Only the %Ln harmful proposal(s)</source>
        <translation>
            <numerusform>Only the %Ln harmful proposal</numerusform>
            <numerusform>Only the %Ln harmful proposals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::RatingBar</name>
    <message numerus="yes">
        <source>%1: mean %2 of %Ln rating(s)</source>
        <translation>
            <numerusform>%1: mean %2 of %Ln rating</numerusform>
            <numerusform>%1: mean %2 of %Ln ratings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::ReasonList</name>
    <message numerus="yes">
        <source>The Markdown copy has %Ln further axiom(s).</source>
        <translation>
            <numerusform>The Markdown copy has %Ln further axiom.</numerusform>
            <numerusform>The Markdown copy has %Ln further axioms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Retract (reopens %Ln decision(s))</source>
        <translation>
            <numerusform>Retract (reopens %Ln decision)</numerusform>
            <numerusform>Retract (reopens %Ln decisions)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes the axiom and reopens %Ln decision(s). You can undo this.</source>
        <translation>
            <numerusform>Removes the axiom and reopens %Ln decision. You can undo this.</numerusform>
            <numerusform>Removes the axiom and reopens %Ln decisions. You can undo this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::RecoveryBanner</name>
    <message numerus="yes">
        <source>Axiomat ended with %Ln decision(s) on this file unsaved.</source>
        <translation>
            <numerusform>Axiomat ended with %Ln decision on this file unsaved.</numerusform>
            <numerusform>Axiomat ended with %Ln decisions on this file unsaved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::Tr</name>
    <message numerus="yes">
        <source>The documents call “%1” a kind of “%2” %Ln time(s).</source>
        <translation>
            <numerusform>The documents call “%1” a kind of “%2” once.</numerusform>
            <numerusform>The documents call “%1” a kind of “%2” %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) named a class already, starting with “%1”.</source>
        <translation>
            <numerusform>%Ln term named a class already: “%1”.</numerusform>
            <numerusform>%Ln terms named a class already, starting with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln term(s) whose class is obsolete, unsatisfiable or outside the branch, starting with “%1”.</source>
        <translation>
            <numerusform>Left out %Ln term whose class is obsolete, unsatisfiable or outside the branch: “%1”.</numerusform>
            <numerusform>Left out %Ln terms whose class is obsolete, unsatisfiable or outside the branch, starting with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found no convincing parent for %Ln term(s):</source>
        <translation>
            <numerusform>Found no convincing parent for %Ln term:</numerusform>
            <numerusform>Found no convincing parent for %Ln terms:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) %1</source>
        <translation>
            <numerusform>Left out %Ln row %1</numerusform>
            <numerusform>Left out %Ln rows %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %Ln row(s) round, to start from this ontology.</source>
        <translation>
            <numerusform>Turned %Ln row round, to start from this ontology.</numerusform>
            <numerusform>Turned %Ln rows round, to start from this ontology.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file rejects %Ln further pair(s).</source>
        <translation>
            <numerusform>The file rejects %Ln further pair.</numerusform>
            <numerusform>The file rejects %Ln further pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The reference has %Ln mapping(s) of what this ontology lacks.</source>
        <translation>
            <numerusform>The reference has %Ln mapping of what this ontology lacks.</numerusform>
            <numerusform>The reference has %Ln mappings of what this ontology lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln mapping(s) to review.</source>
        <translation>
            <numerusform>Imported %Ln mapping to review.</numerusform>
            <numerusform>Imported %Ln mappings to review.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded %Ln rejection(s).</source>
        <translation>
            <numerusform>Recorded %Ln rejection.</numerusform>
            <numerusform>Recorded %Ln rejections.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last run (%Ln proposal(s))</source>
        <translation>
            <numerusform>The last run (%Ln proposal)</numerusform>
            <numerusform>The last run (%Ln proposals)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln imported mapping(s)</source>
        <translation>
            <numerusform>Reject %Ln imported mapping</numerusform>
            <numerusform>Reject %Ln imported mappings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln row to %1.</numerusform>
            <numerusform>Wrote %Ln rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deals out the sample of %Ln pair(s), shuffled, as one file for each annotator. A packet opens without the ontology, and holds no scores or other votes.</source>
        <translation>
            <numerusform>Deals out the sample of %Ln pair, shuffled, as one file for each annotator. A packet opens without the ontology, and holds no scores or other votes.</numerusform>
            <numerusform>Deals out the sample of %Ln pairs, shuffled, as one file for each annotator. A packet opens without the ontology, and holds no scores or other votes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The documents list “%1” and “%2” side by side %n time(s).</source>
        <translation>
            <numerusform>The documents list “%1” and “%2” side by side once.</numerusform>
            <numerusform>The documents list “%1” and “%2” side by side %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The documents set “%1” against “%2” with “either” or “neither” %n time(s).</source>
        <translation>
            <numerusform>The documents set “%1” against “%2” with “either” or “neither” once.</numerusform>
            <numerusform>The documents set “%1” against “%2” with “either” or “neither” %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even the smaller of their branches, “%1”, has %Ln class(es).</source>
        <translation>
            <numerusform>Even the smaller of their branches, “%1”, has %Ln class.</numerusform>
            <numerusform>Even the smaller of their branches, “%1”, has %Ln classes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>People tagged %n resource(s) with both “%1” and “%2”.</source>
        <translation>
            <numerusform>People tagged %n resource with both “%1” and “%2”.</numerusform>
            <numerusform>People tagged %n resources with both “%1” and “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded %n decision(s).</source>
        <translation>
            <numerusform>Recorded %n decision.</numerusform>
            <numerusform>Recorded %n decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n proposal(s).</source>
        <translation>
            <numerusform>Made %n proposal.</numerusform>
            <numerusform>Made %n proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reopened %n proposal(s).</source>
        <translation>
            <numerusform>Reopened %n proposal.</numerusform>
            <numerusform>Reopened %n proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more…</source>
        <translation>
            <numerusform>and %Ln more…</numerusform>
            <numerusform>and %Ln more…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” and “%2” are %n step(s) apart in the hierarchy.</source>
        <translation>
            <numerusform>“%1” and “%2” are %n step apart in the hierarchy.</numerusform>
            <numerusform>“%1” and “%2” are %n steps apart in the hierarchy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There would be %Ln more fault(s).</source>
        <translation>
            <numerusform>There would be %Ln more fault.</numerusform>
            <numerusform>There would be %Ln more faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln unsatisfiable class(es).</source>
        <translation>
            <numerusform>Found %Ln unsatisfiable class.</numerusform>
            <numerusform>Found %Ln unsatisfiable classes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is in %Ln document(s).</source>
        <translation>
            <numerusform>“%1” is in %Ln document.</numerusform>
            <numerusform>“%1” is in %Ln documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n conflicting proposal(s).</source>
        <translation>
            <numerusform>Skipped %n conflicting proposal.</numerusform>
            <numerusform>Skipped %n conflicting proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would record %n decision(s). Nothing was written.</source>
        <translation>
            <numerusform>Would record %n decision. Nothing was written.</numerusform>
            <numerusform>Would record %n decisions. Nothing was written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored and saved %n decision(s).</source>
        <translation>
            <numerusform>Restored and saved %n decision.</numerusform>
            <numerusform>Restored and saved %n decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is said about %Ln individual(s) is contradictory.</source>
        <translation>
            <numerusform>What is said about %Ln individual is contradictory.</numerusform>
            <numerusform>What is said about %Ln individuals is contradictory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsatisfiable class(es)</source>
        <translation>
            <numerusform>%Ln unsatisfiable class</numerusform>
            <numerusform>%Ln unsatisfiable classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln root cause(s) and %1 derived. Repair the roots first.</source>
        <translation>
            <numerusform>%Ln root cause and %1 derived. Repair the root first.</numerusform>
            <numerusform>%Ln root causes and %1 derived. Repair the roots first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepting would make %Ln class(es) unsatisfiable</source>
        <translation>
            <numerusform>Accepting would make %Ln class unsatisfiable</numerusform>
            <numerusform>Accepting would make %Ln classes unsatisfiable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Conflicts in %Ln of the %L1 proposals</source>
        <translation>
            <numerusform>Conflicts in %Ln of the %L1 proposals</numerusform>
            <numerusform>Conflicts in %Ln of the %L1 proposals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No conflict found in the remaining %Ln proposal(s).</source>
        <translation>
            <numerusform>No conflict found in the remaining %Ln proposal.</numerusform>
            <numerusform>No conflict found in the remaining %Ln proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One axiom for %Ln sibling(s):</source>
        <translation>
            <numerusform>One axiom for %Ln sibling:</numerusform>
            <numerusform>One axiom for %Ln siblings:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settles %Ln open proposal(s):</source>
        <translation>
            <numerusform>Settles %Ln open proposal:</numerusform>
            <numerusform>Settles %Ln open proposals:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s)</source>
        <translation>
            <numerusform>%Ln proposal</numerusform>
            <numerusform>%Ln proposals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n document(s), starting with %1</source>
        <translation>
            <numerusform>Skipped %n document, starting with %1</numerusform>
            <numerusform>Skipped %n documents, starting with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A verb links them in %n sentence(s).</source>
        <translation>
            <numerusform>A verb links them in %n sentence.</numerusform>
            <numerusform>A verb links them in %n sentences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %n sentence(s) with more than %1 names of classes.</source>
        <translation>
            <numerusform>Passed over %n sentence with more than %1 names of classes.</numerusform>
            <numerusform>Passed over %n sentences with more than %1 names of classes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln malformed axiom(s)</source>
        <translation>
            <numerusform>%Ln malformed axiom</numerusform>
            <numerusform>%Ln malformed axioms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing import(s)</source>
        <translation>
            <numerusform>%Ln missing import</numerusform>
            <numerusform>%Ln missing imports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Manchester syntax cannot hold %Ln axiom(s) in a form that Protégé reads, such as %1.</source>
        <translation>
            <numerusform>Manchester syntax cannot hold %Ln axiom in a form that Protégé reads, such as %1.</numerusform>
            <numerusform>Manchester syntax cannot hold %Ln axioms in a form that Protégé reads, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This syntax cannot hold %Ln triple(s) outside OWL 2, such as%1. RDF/XML and Turtle keep everything.</source>
        <translation>
            <numerusform>This syntax cannot hold %Ln triple outside OWL 2, such as%1. RDF/XML and Turtle keep everything.</numerusform>
            <numerusform>This syntax cannot hold %Ln triples outside OWL 2, such as%1. RDF/XML and Turtle keep everything.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n redirect(s).</source>
        <translation>
            <numerusform>There are more than %n redirect.</numerusform>
            <numerusform>There are more than %n redirects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n class(es).</source>
        <translation>
            <numerusform>Added %n class.</numerusform>
            <numerusform>Added %n classes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both stand on their own in %n sentence(s), not in a longer name or one list.</source>
        <translation>
            <numerusform>Both stand on their own in %n sentence, not in a longer name or one list.</numerusform>
            <numerusform>Both stand on their own in %n sentences, not in a longer name or one list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average they stand %n character(s) apart.</source>
        <translation>
            <numerusform>On average they stand %n character apart.</numerusform>
            <numerusform>On average they stand %n characters apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter name has %n character(s), and longer names are more specific.</source>
        <translation>
            <numerusform>The shorter name has %n character, and longer names are more specific.</numerusform>
            <numerusform>The shorter name has %n characters, and longer names are more specific.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln result(s) of %1, starting with %2</source>
        <translation>
            <numerusform>Left out %Ln result of %1, starting with %2</numerusform>
            <numerusform>Left out %Ln results of %1, starting with %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looked up only the %Ln most useful name(s) in %1.</source>
        <translation>
            <numerusform>Looked up only the %Ln most useful name in %1.</numerusform>
            <numerusform>Looked up only the %Ln most useful names in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Store the text, title and path of %Ln document(s) from these places in the index.</source>
        <translation>
            <numerusform>Store the text, title and path of %Ln document from these places in the index.</numerusform>
            <numerusform>Store the text, title and path of %Ln documents from these places in the index.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln document(s).</source>
        <translation>
            <numerusform>Loaded %Ln document.</numerusform>
            <numerusform>Loaded %Ln documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln second(s)</source>
        <translation>
            <numerusform>about %Ln second</numerusform>
            <numerusform>about %Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>about %Ln minute</numerusform>
            <numerusform>about %Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln request(s), %1</source>
        <translation>
            <numerusform>At most %Ln request, %1</numerusform>
            <numerusform>At most %Ln requests, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server asks to come back in %Ln minute(s). The replies so far are kept.</source>
        <translation>
            <numerusform>The server asks to come back in %Ln minute. The replies so far are kept.</numerusform>
            <numerusform>The server asks to come back in %Ln minutes. The replies so far are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The saved replies lack %Ln name(s), starting with “%1”.</source>
        <translation>
            <numerusform>The saved replies lack %Ln name, starting with “%1”.</numerusform>
            <numerusform>The saved replies lack %Ln names, starting with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search for these names, and read the best %Ln page(s) of each.</source>
        <translation>
            <numerusform>Search for these names, and read the best %Ln page of each.</numerusform>
            <numerusform>Search for these names, and read the best %Ln pages of each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The saved replies lack %Ln hit count(s).</source>
        <translation>
            <numerusform>The saved replies lack %Ln hit count.</numerusform>
            <numerusform>The saved replies lack %Ln hit counts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answers, and finds %Ln document(s) with “%2”.</source>
        <translation>
            <numerusform>%1 answers, and finds %Ln document with “%2”.</numerusform>
            <numerusform>%1 answers, and finds %Ln documents with “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes back %n decision(s).</source>
        <translation>
            <numerusform>This takes back %n decision.</numerusform>
            <numerusform>This takes back %n decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made %n proposal(s).</source>
        <translation>
            <numerusform>%1 made %n proposal.</numerusform>
            <numerusform>%1 made %n proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %Ln statement(s)</source>
        <translation>
            <numerusform>Removes %Ln statement</numerusform>
            <numerusform>Removes %Ln statements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %Ln statement(s)</source>
        <translation>
            <numerusform>Adds %Ln statement</numerusform>
            <numerusform>Adds %Ln statements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln proposal(s)</source>
        <translation>
            <numerusform>%1, %Ln proposal</numerusform>
            <numerusform>%1, %Ln proposals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The module holds %Ln accepted axiom(s).</source>
        <translation>
            <numerusform>The module holds %Ln accepted axiom.</numerusform>
            <numerusform>The module holds %Ln accepted axioms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more axiom(s)</source>
        <translation>
            <numerusform>and %Ln more axiom</numerusform>
            <numerusform>and %Ln more axioms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table holds %Ln open proposal(s).</source>
        <translation>
            <numerusform>The table holds %Ln open proposal.</numerusform>
            <numerusform>The table holds %Ln open proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The report holds %Ln decision(s).</source>
        <translation>
            <numerusform>The report holds %Ln decision.</numerusform>
            <numerusform>The report holds %Ln decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The template holds %Ln accepted axiom(s).</source>
        <translation>
            <numerusform>The template holds %Ln accepted axiom.</numerusform>
            <numerusform>The template holds %Ln accepted axioms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ROBOT may drop the provenance of %Ln axiom(s) in EC and TI columns.</source>
        <translation>
            <numerusform>ROBOT may drop the provenance of %Ln axiom in EC and TI columns.</numerusform>
            <numerusform>ROBOT may drop the provenance of %Ln axioms in EC and TI columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded %Ln verdict(s): %1 accepted, %2 rejected, %3 unsure.</source>
        <translation>
            <numerusform>Recorded %Ln verdict: %1 accepted, %2 rejected, %3 unsure.</numerusform>
            <numerusform>Recorded %Ln verdicts: %1 accepted, %2 rejected, %3 unsure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln verdict(s) already on record.</source>
        <translation>
            <numerusform>Passed over %Ln verdict already on record.</numerusform>
            <numerusform>Passed over %Ln verdicts already on record.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln conflicting proposal(s) open.</source>
        <translation>
            <numerusform>Left %Ln conflicting proposal open.</numerusform>
            <numerusform>Left %Ln conflicting proposals open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more proposal(s)</source>
        <translation>
            <numerusform>and %Ln more proposal</numerusform>
            <numerusform>and %Ln more proposals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It counts %Ln open proposal(s).</source>
        <translation>
            <numerusform>It counts %Ln open proposal.</numerusform>
            <numerusform>It counts %Ln open proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is busy: waiting %Ln second(s)</source>
        <translation>
            <numerusform>%1 is busy: waiting %Ln second</numerusform>
            <numerusform>%1 is busy: waiting %Ln seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::UsagePage</name>
    <message numerus="yes">
        <source>Mentioned in %Ln axiom(s)</source>
        <translation>
            <numerusform>Mentioned in %Ln axiom</numerusform>
            <numerusform>Mentioned in %Ln axioms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::VotesPane</name>
    <message numerus="yes">
        <source>Merge %Ln answer(s)</source>
        <translation>
            <numerusform>Merge %Ln answer</numerusform>
            <numerusform>Merge %Ln answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new or corrected answer(s).</source>
        <translation>
            <numerusform>Merged %Ln new or corrected answer.</numerusform>
            <numerusform>Merged %Ln new or corrected answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be merged.</source>
        <translation>
            <numerusform>%Ln file could not be merged.</numerusform>
            <numerusform>%Ln files could not be merged.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::Workspace</name>
    <message numerus="yes">
        <source>A run has ended. The queue has %Ln open proposal(s).</source>
        <translation>
            <numerusform>A run has ended. The queue has %Ln open proposal.</numerusform>
            <numerusform>A run has ended. The queue has %Ln open proposals.</numerusform>
        </translation>
    </message>
</context>
</TS>
