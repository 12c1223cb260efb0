#include "tests/support/shopcase.h"

#include <QFile>
#include <random>

namespace axiomat::test {
namespace {

constexpr auto taxonomyText = R"(# The product taxonomy of the store.
# Keep the departments in the order of the floors.

@prefix shop: <http://example.org/shop#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl:  <http://www.w3.org/2002/07/owl#> .

<http://example.org/shop> a owl:Ontology .

shop:Product a owl:Class ; rdfs:label "product"@en , "Produkt"@de .

## Ground floor

shop:Tool    a owl:Class ; rdfs:subClassOf shop:Product ; rdfs:label "tool"@en ,  "Werkzeug"@de .
shop:Saw     a owl:Class ; rdfs:subClassOf shop:Tool ;    rdfs:label "saw"@en ,   "Säge"@de .
shop:Drill   a owl:Class ; rdfs:subClassOf shop:Tool ;    rdfs:label "drill"@en , "Bohrmaschine"@de .
shop:Wrench  a owl:Class ; rdfs:subClassOf shop:Tool ;    rdfs:label "wrench"@en .  # not translated yet
shop:Shaper  a owl:Class ; rdfs:subClassOf shop:Tool ;    rdfs:label "shaper"@en , "Fräse"@de ;
             rdfs:comment "A machine that cuts grooves and edges."@en , "Eine Maschine für Nuten und Kanten."@de .

shop:Material a owl:Class ; rdfs:subClassOf shop:Product ;  rdfs:label "material"@en , "Baustoff"@de .
shop:Timber   a owl:Class ; rdfs:subClassOf shop:Material ; rdfs:label "timber"@en ,   "Bauholz"@de .
shop:Concrete a owl:Class ; rdfs:subClassOf shop:Material ; rdfs:label "concrete"@en , "Beton"@de .

## First floor

shop:Device  a owl:Class ; rdfs:subClassOf shop:Product ; rdfs:label "device"@en ,  "Gerät"@de .
shop:Modem   a owl:Class ; rdfs:subClassOf shop:Device ;  rdfs:label "modem"@en ,   "Modem"@de .
shop:Charger a owl:Class ; rdfs:subClassOf shop:Device ;  rdfs:label "charger"@en , "Ladegerät"@de .
shop:Battery a owl:Class ; rdfs:subClassOf shop:Device ;  rdfs:label "battery"@en , "Akku"@de .

shop:Drink      a owl:Class ; rdfs:subClassOf shop:Product ; rdfs:label "drink"@en ,      "Getränk"@de .
shop:Oversleeve a owl:Class ; rdfs:subClassOf shop:Product ; rdfs:label "oversleeve"@en , "Ärmelschoner"@de .

## Properties

shop:cuts      a owl:ObjectProperty ; rdfs:label "cuts"@en ,       "schneidet"@de .
shop:poweredBy a owl:ObjectProperty ; rdfs:label "powered by"@en , "betrieben mit"@de .
shop:soldWith  a owl:ObjectProperty ; rdfs:label "sold with"@en ,  "verkauft mit"@de .
)";

constexpr auto thesaurusText = R"(@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix t: <http://example.org/topics#> .
t:topics a skos:ConceptScheme ; skos:prefLabel "Topics of the catalogue"@en ; skos:hasTopConcept t:home .
t:home a skos:Concept ; skos:prefLabel "home improvement"@en , "Heimwerken"@de .
t:wood a skos:Concept ; skos:prefLabel "woodwork"@en , "Holzarbeit"@de ; skos:broader t:home ; skos:related t:paint .
t:paint a skos:Concept ; skos:prefLabel "painting"@en , "Malern"@de ; skos:broader t:home .
t:joints a skos:Concept ; skos:prefLabel "joinery"@en ; skos:altLabel "cabinetry"@en ; skos:broader t:wood .
)";

constexpr auto supplierText = R"(@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix s: <http://example.org/supplier#> .
s:Article a owl:Class ; rdfs:label "article"@en .
s:Machine a owl:Class ; rdfs:subClassOf s:Article ; rdfs:label "machine"@en .
s:Router a owl:Class ; rdfs:subClassOf s:Machine ; rdfs:label "router"@en .
s:Drill a owl:Class ; rdfs:subClassOf s:Machine ; rdfs:label "drill"@en .
s:Saw a owl:Class ; rdfs:subClassOf s:Machine ; rdfs:label "saw"@en .
s:Lumber a owl:Class ; rdfs:subClassOf s:Article ; rdfs:label "lumber"@en .
s:Battery a owl:Class ; rdfs:subClassOf s:Article ; rdfs:label "battery"@en .
s:Cement a owl:Class ; rdfs:subClassOf s:Article ; rdfs:label "cement"@en .
)";

struct Topic {
    const char* title;
    QByteArrayList sentences;
};

const std::vector<Topic>& topics()
{
    static const std::vector<Topic> all{
        {"Sawing",
         {"The saw cuts timber along a straight line.", "A coping saw is a saw with a thin blade.",
          "Saws such as the coping saw and the hacksaw need a sharp blade.",
          "Every saw cuts timber best when it is dry.", "A saw is a tool with teeth on its blade."}},
        {"Drilling",
         {"The drill bores concrete with a hard bit.", "A hammer drill is a drill that strikes as it turns.",
          "Drills such as the hammer drill are for deep holes.", "A drill is a tool with a chuck for its bit.",
          "The power drill is a drill with a motor."}},
        {"Charging",
         {"The charger fills the battery within an hour.", "A battery keeps its charge for months.",
          "A charger is a device with a plug and a lamp.", "A cold battery loses its charge.",
          "Unplug the charger when the lamp turns green."}},
        {"Building",
         {"Timber is a material that comes as planks and beams.", "Concrete is poured from sand, gravel and water.",
          "Lumber is sold as planks and beams.", "Cement is mixed with sand, gravel and water.",
          "Materials such as plywood come in sheets."}},
        {"Repairing",
         {"A wrench turns nuts and bolts.", "Tools such as the chisel and the wrench last for decades.",
          "A chisel is a tool with a steel edge.", "A wood chisel is a chisel for joints.",
          "Take a cold drink when the work is done."}}};
    return all;
}

void writeDocuments(const Scratch& scratch)
{
    const std::vector<std::pair<QString, QByteArray>> singular{
        {"empty.txt", ""},
        {"scan.txt", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", 20)},
        {"windows.txt", "Caf\xe9 corner\r\n\r\nOur \x93house\x94 drink costs 3 \x80.\r\n"},
        {"shaper.txt", "The shaper cuts grooves and edges with a spinning cutter."},
        {"modem.txt", "The modem sends packets and wireless signals to the network."},
        {"grooves1.txt", "A router cuts grooves and edges with its cutter."},
        {"grooves2.txt", "This router has a spinning cutter for edges and grooves."},
        {"network1.txt", "A router sends packets and wireless signals through the network."},
        {"network2.txt", "The router passes packets to the wireless network."},
        {"network3.txt", "Restart the router if the network loses packets or signals."}};
    for (const auto& [name, text] : singular)
        scratch.write("shop/documents/" + name, text);
    std::mt19937 random(1);
    for (int number = int(singular.size()); number < ShopCase::documentCount; ++number) {
        const Topic& topic = topics()[random() % topics().size()];
        QByteArrayList sentences = topic.sentences;
        for (int dropped = 0; dropped < 2; ++dropped)
            sentences.removeAt(qsizetype(random() % sentences.size()));
        // Scratch::write() would wait for the disk each time.
        QFile file(scratch.path(QString("shop/documents/leaflet%1.txt").arg(number)));
        file.open(QFile::WriteOnly);
        file.write(topic.title + (", leaflet " + QByteArray::number(number)) + "\n\n" + sentences.join(' '));
    }
}

QByteArray stockText()
{
    QString text = "@prefix shop: <http://example.org/shop#> .\n";
    for (int number = 1; number <= 40; ++number) {
        text += QString("shop:item%1 a shop:%2 .\n").arg(number).arg(number % 2 == 0 ? "Drill" : "Saw");
        if (number % 5 < 2)
            text += QString("shop:item%1 shop:poweredBy shop:cell%1 ; shop:soldWith shop:dock%1 .\n"
                            "shop:cell%1 a shop:Battery . shop:dock%1 a shop:Charger .\n")
                        .arg(number);
    }
    return text.toUtf8();
}

} // namespace

ShopCase::ShopCase(const Scratch& scratch)
    : taxonomy(scratch.write("shop/products.ttl", taxonomyText)),
      thesaurus(scratch.write("shop/topics.ttl", thesaurusText)),
      supplier(scratch.write("shop/supplier.ttl", supplierText)), documents(scratch.path("shop/documents")),
      stock(scratch.write("shop/stock.ttl", stockText()))
{
    writeDocuments(scratch);
}

} // namespace axiomat::test
