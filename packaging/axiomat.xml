<?xml version="1.0" encoding="UTF-8"?>
<!-- shared-mime-info already has RDF/XML, OWL/XML and Turtle. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/n-triples">
    <comment>N-Triples document</comment>
    <comment xml:lang="de">N-Triples-Dokument</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.nt"/>
  </mime-type>
  <mime-type type="text/owl-functional">
    <comment>OWL ontology in functional syntax</comment>
    <comment xml:lang="de">OWL-Ontologie in funktionaler Syntax</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ofn"/>
  </mime-type>
  <mime-type type="text/owl-manchester">
    <comment>OWL ontology in Manchester syntax</comment>
    <comment xml:lang="de">OWL-Ontologie in Manchester-Syntax</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.omn"/>
  </mime-type>
  <mime-type type="text/x-obo">
    <comment>OBO ontology</comment>
    <comment xml:lang="de">OBO-Ontologie</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.obo"/>
  </mime-type>
  <mime-type type="application/x-axiomat-packet">
    <comment>Axiomat annotation packet</comment>
    <comment xml:lang="de">Axiomat-Annotationspaket</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.axpacket"/>
  </mime-type>
</mime-info>
