#pragma once

#include "tests/support/fixtures.h"

namespace axiomat::test {

/// Two ontologies and a corpus in which a jaguar is a cat in two documents and a car in three.
struct JaguarCase {
    JaguarCase()
    {
        scratch.write("docs/cat1.txt", "The cat hunts prey with claws. Its fur is soft.\n\nTaxes are due in spring.");
        scratch.write("docs/cat2.txt", "Cats have fur, claws and whiskers.");
        scratch.write("docs/dog.txt", "A dog barks and guards the kennel.");
        scratch.write("docs/car1.txt", "The car has an engine, wheels and brakes.");
        scratch.write("docs/car2.txt", "Cars burn petrol in an engine.");
        scratch.write("docs/wild1.txt", "The jaguar is a beast that hunts prey with claws and has fur.");
        scratch.write("docs/wild2.txt", "A jaguar, that beast, has fur and claws, and hunts prey.");
        scratch.write("docs/brand1.txt", "A jaguar has a strong engine, wheels, brakes and needs petrol.");
        scratch.write("docs/brand2.txt", "The new jaguar has an engine for petrol, wheels and brakes.");
        scratch.write("docs/brand3.txt", "My jaguar lost its wheels, brakes, petrol and engine.");
        scratch.write("docs/hound.txt", "The hound is a beast that barks in its kennel.");
    }

    Scratch scratch;
    QString docs = scratch.path("docs");
    QString source = scratch.write("source.ttl", turtle(R"(
        :Animal a owl:Class . :Vehicle a owl:Class .
        :Cat a owl:Class ; rdfs:subClassOf :Animal , [ a owl:Restriction ; owl:onProperty :eats ;
                                                       owl:someValuesFrom :Mouse ] .
        :eats a owl:ObjectProperty . :Mouse a owl:Class .
        :Dog a owl:Class ; rdfs:subClassOf :Animal . :Car a owl:Class ; rdfs:subClassOf :Vehicle .)"));
    QString target = scratch.write("target.ttl", turtle(R"(
        @prefix o: <http://example.org/other#> .
        o:LivingThing a owl:Class . o:Beast a owl:Class ; rdfs:subClassOf o:LivingThing .
        o:Jaguar a owl:Class ; rdfs:subClassOf o:Beast . o:Hound a owl:Class ; rdfs:subClassOf o:Beast .)"));
};

} // namespace axiomat::test
