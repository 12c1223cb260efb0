<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.axiomat.Axiomat</id>
  <name>Axiomat</name>
  <summary>Learn and review the axioms that an ontology is missing</summary>
  <summary xml:lang="de">Fehlende Axiome einer Ontologie lernen und begutachten</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Axiomat proposes disjoint classes, places in the hierarchy, relations, mappings and new concepts for an OWL ontology.
      It shows the evidence and the consequences of each proposal, and stores your verdict in the ontology file.
    </p>
    <p xml:lang="de">
      Axiomat schlägt für eine OWL-Ontologie disjunkte Klassen, Plätze in der Hierarchie, Relationen, Zuordnungen und neue
      Konzepte vor. Es zeigt die Belege und die Folgen jedes Vorschlags und speichert Ihr Urteil in der Ontologiedatei.
    </p>
  </description>
  <launchable type="desktop-id">axiomat.desktop</launchable>
  <provides>
    <binary>axiomat</binary>
    <binary>axiomat-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
