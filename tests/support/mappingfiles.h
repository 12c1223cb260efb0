#pragma once

#include "tests/support/fixtures.h"

namespace axiomat::test {

/// Two small ontologies, a matcher's output that runs from the second to the first, and a reference.
struct MappingFiles {
    explicit MappingFiles(const Scratch& scratch)
        : source(scratch.write("zoo.ttl", turtle(":Cat a owl:Class . :Dog a owl:Class . :Fern a owl:Class ."
                                                 ":eats a owl:ObjectProperty ."))),
          target(scratch.write("farm.ttl",
                               turtle("@prefix f: <http://example.org/farm#> ."
                                      "f:1 a owl:Class; rdfs:label 'cat' . f:2 a owl:Class; rdfs:label 'hound' ."
                                      "f:3 a owl:Class; rdfs:label 'plant' . f:feedsOn a owl:ObjectProperty ."))),
          matches(scratch.write("found.tsv",
                                "#curie_map: {f: 'http://example.org/farm#', z: 'http://example.org/zoo#'}\n"
                                "subject_id\tpredicate_id\tobject_id\tmapping_justification\tpredicate_modifier\n"
                                "f:1\tskos:exactMatch\tz:Cat\tsemapv:LexicalMatching\n"
                                "f:1\tskos:exactMatch\tz:Dog\tsemapv:LexicalMatching\n"
                                "f:3\tskos:narrowMatch\tz:Fern\tsemapv:LexicalMatching\n"
                                "f:feedsOn\tskos:exactMatch\tz:eats\tsemapv:LexicalMatching\n"
                                "f:2\tskos:exactMatch\tz:Fern\tsemapv:ManualMappingCuration\tNot\n"
                                "f:2\tskos:exactMatch\tz:Unicorn\tsemapv:LexicalMatching\n")),
          reference(scratch.write("reference.csv", "source,target\n"
                                                   "http://example.org/zoo#Cat,http://example.org/farm#1\n"
                                                   "http://example.org/zoo#Dog,http://example.org/farm#2\n"
                                                   "http://example.org/zoo#eats,http://example.org/farm#feedsOn\n"))
    {
    }

    QString source;
    QString target;
    QString matches;
    QString reference;
};

} // namespace axiomat::test
