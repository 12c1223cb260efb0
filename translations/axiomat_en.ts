<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>axiomat::ReviewPage</name>
    <message numerus="yes">
        <source>%Ln proposal(s)</source>
        <translation>
            <numerusform>%Ln proposal</numerusform>
            <numerusform>%Ln proposals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>axiomat::Tr</name>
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
</context>
<context>
    <name>axiomat::Workspace</name>
    <message numerus="yes">
        <source>The run ended with %Ln proposal(s).</source>
        <translation>
            <numerusform>The run ended with %Ln proposal.</numerusform>
            <numerusform>The run ended with %Ln proposals.</numerusform>
        </translation>
    </message>
</context>
</TS>
