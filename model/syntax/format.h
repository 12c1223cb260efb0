#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"

#include <any>

namespace axiomat {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

struct Structure;

/// The ontology's header, in a syntax that does not write it as statements like any other.
template <typename Part>
struct Header {
    Part name; ///< what gives the IRI and the version IRI
    Part imports;
    Part annotations;

    bool operator==(const Header&) const = default;
};

/// Where the top-level parts of a document are, found by a quick scan. With it a document is read in parallel
/// pieces, and an edit rewrites only the statements concerned. All lists are in the order of the text.
struct Outline {
    std::vector<Span> directives; ///< what the statements after it depend on: prefixes, a base, the root's start tag
    std::vector<Span> statements; ///< elements, statements, axioms or frames; empty if the scan lost its way
    std::vector<Span> comments;   ///< those inside statements
    std::size_t end = 0;          ///< where new statements go
    std::string closing;          ///< what makes a document of directives and statements
    Header<std::vector<Span>> header;
    std::any survey; ///< what every piece must know of the whole, in a syntax whose statements depend on later ones

    /// The directives that are in force at an offset.
    std::string prologueAt(std::string_view text, std::size_t offset) const;
};

/// A document, or a run of its statements that has been completed to one.
struct Piece {
    std::string_view text;            ///< UTF-8
    std::string_view base;            ///< the IRI of the file
    bool isFirst = true;              ///< later pieces repeat the directives, which must not state anything twice
    bool hasCrLf = false;             ///< whether the lines of the document end so
    const std::any* survey = nullptr; ///< that of the outline
};

struct Parsed {
    std::vector<Triple> triples; ///< in the order of the text, with repeats
    /// Declarations of the entities that the axioms of an OWL syntax use. Without them, triples would lose their kinds.
    std::vector<Triple> implied;
    /// Mirror images of stated triples, where the text says one axiom from both sides. Opening leaves them out.
    std::vector<Triple> mirrored;
    Prefixes prefixes;
    std::vector<Diagnostic> warnings;
    bool declaresWhatItDescribes = false; ///< as the frames of Manchester syntax do
};

/// Moves out the stated and the implied triples.
std::vector<Triple> allTriples(Parsed& parsed);

/// What was read, as a graph to compare with `graph`: a declaration counts as `graph` has it wherever the syntax
/// implies one, or cannot mention the entity without one.
Graph comparableWith(const Graph& graph, const Parsed& parsed);

/// A whole document, and the triples that reading it must give.
struct Written {
    std::string text;
    Graph graph;
};

/// Triples to be written as statements of an existing document.
struct Fragment {
    const Graph& graph;          ///< says what kinds of entity their IRIs are
    std::vector<Triple> triples; ///< sorted
    std::string_view prologue;   ///< the directives in force
    Prefixes prefixes;           ///< what they bind
    std::string_view base;       ///< the IRI of the file
    /// Starts the labels of blank nodes. Empty when the triples were read from this document, and keep their labels.
    std::string labelPrefix;
    const std::any* survey = nullptr; ///< that of the outline
};

/// The IRI in the statement that Format::boundary() gives.
constexpr std::string_view boundaryIri = "urn:axiomat:boundary";

/// All that is particular to one syntax. Stateless. Text is UTF-8, and is written with "\n" line ends.
class Format {
public:
    virtual ~Format() = default;

    /// Throws Error only for what must not reach the parser, such as nesting past the limit.
    virtual Outline outline(std::string_view text) const = 0;
    /// Labelled blank nodes belong to the document noTerm. Throws Error with the line.
    virtual Parsed parse(const Piece& piece, Terms& terms) const = 0;
    /// The survey to read the document again with, if all its pieces together show that one misjudged a term.
    virtual std::any revisedSurvey(const std::any& /*survey*/, const Parsed& /*whole*/, const Terms& /*terms*/) const
    {
        return {};
    }
    /// A statement, without a line end, that yields one triple about boundaryIri. It is slipped between statements
    /// to learn which triples came from which.
    virtual std::string boundary() const = 0;

    /// Whole lines. Both throw Error for what the syntax cannot hold.
    virtual std::string statements(const Fragment& fragment) const = 0;
    virtual Written document(const Ontology& ontology, const Progress& progress) const = 0;

    /// Empty where the header is written as statements. The fragment has no triples.
    virtual Header<std::string> header(const Structure& /*header*/, const Fragment& /*fragment*/) const { return {}; }
    /// The parts of a statement that each state one property of its subject; none if the syntax has no such parts.
    virtual std::vector<Span> partsOf(std::string_view /*statement*/) const { return {}; }
    /// The same for the values in a statement that has one part.
    virtual std::vector<Span> valuesOf(std::string_view /*statement*/) const { return {}; }

    /// The same document in a form that statements can be added to; empty if it has that form.
    virtual std::string madeExtensible(std::string_view /*text*/) const { return {}; }
};

} // namespace axiomat
