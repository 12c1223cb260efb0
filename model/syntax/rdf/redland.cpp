#include "model/syntax/rdf/redland.h"

#include "model/base/tr.h"

#include <cstring>
#include <libxml/parser.h>
#include <redland.h>

namespace axiomat {
namespace {

/// Starts the labels that the parser makes up. No document can contain it, so they never collide with a file's own.
constexpr unsigned char madeUpMark = 1;

/// A world loads every database plugin on this path, and we use none. Set before main(), while there is one thread.
void hideStoragePlugins()
{
    qputenv("REDLAND_MODULE_PATH", "/dev/null");
}
Q_CONSTRUCTOR_FUNCTION(hideStoragePlugins)

/// A librdf world on loan to one parse, since a world must not be shared between threads.
/// Worlds are never freed: that would shut down libxml2 under the other threads.
class WorldLease {
public:
    WorldLease()
    {
        const std::scoped_lock lock(pool().mutex);
        if (pool().idle.empty())
            pool().idle.push_back(openWorld());
        m_world = pool().idle.back();
        pool().idle.pop_back();
    }
    ~WorldLease()
    {
        const std::scoped_lock lock(pool().mutex);
        pool().idle.push_back(m_world);
    }
    Q_DISABLE_COPY_MOVE(WorldLease)

    /// librdf's own stream copies every node and keeps a whole Turtle file's statements, so we drive its parser layer.
    raptor_world* parsing() const { return librdf_world_get_raptor(m_world); }

private:
    struct Pool {
        std::mutex mutex;
        std::vector<librdf_world*> idle;
    };

    static Pool& pool()
    {
        static Pool& pool = *new Pool;
        return pool;
    }

    static librdf_world* openWorld()
    {
        xmlInitParser();
        xmlSetExternalEntityLoader(
            [](const char*, const char*, xmlParserCtxtPtr) -> xmlParserInputPtr { return nullptr; });
        librdf_world* world = librdf_new_world();
        librdf_world_set_raptor_init_handler(world, nullptr, [](void*, raptor_world* raptor) {
            raptor_world_set_flag(raptor, RAPTOR_WORLD_FLAG_URI_INTERNING, 0);
            raptor_world_set_flag(raptor, RAPTOR_WORLD_FLAG_WWW_SKIP_INIT_FINISH, 1);
        });
        librdf_world_open(world);
        return world;
    }

    librdf_world* m_world;
};

std::string_view viewOf(const unsigned char* text, std::size_t size)
{
    return {reinterpret_cast<const char*>(text), size};
}

std::string_view viewOf(raptor_uri* uri)
{
    std::size_t size = 0;
    const unsigned char* text = raptor_uri_as_counted_string(uri, &size);
    return viewOf(text, size);
}

/// Receives the parser's callbacks, through which no exception may pass.
struct Receiver {
    Terms& terms;
    bool isMasked;
    raptor_parser* parser = nullptr;
    Parsed parsed;
    std::vector<TermId> madeUp;
    TermId lastSubject = noTerm;
    std::exception_ptr failure;

    template <typename Work>
    static void guarded(void* data, Work work)
    {
        auto& self = *static_cast<Receiver*>(data);
        try {
            if (!self.failure)
                work(self);
        } catch (...) {
            self.failure = std::current_exception();
            raptor_parser_parse_abort(self.parser);
        }
    }

    TermId intern(raptor_uri* uri) { return isMasked ? terms.iri(unmasked(viewOf(uri)).text) : terms.iri(viewOf(uri)); }

    TermId intern(const raptor_term& term)
    {
        if (term.type == RAPTOR_TERM_TYPE_URI)
            return intern(term.value.uri);
        if (term.type == RAPTOR_TERM_TYPE_BLANK) {
            const std::string_view label = viewOf(term.value.blank.string, term.value.blank.string_len);
            return label[0] == madeUpMark ? madeUp.at(std::strtoul(label.data() + 1, nullptr, 10))
                                          : terms.labelledBlank(label, noTerm);
        }
        const raptor_term_literal_value& literal = term.value.literal;
        const std::string_view spelled = viewOf(literal.string, literal.string_len);
        const Unmasked real = isMasked ? unmasked(spelled) : Unmasked();
        const std::string_view text = isMasked ? real.text : spelled;
        if (literal.datatype)
            return terms.literal(text, intern(literal.datatype));
        return terms.taggedLiteral(text,
                                   literal.language ? viewOf(literal.language, literal.language_len) : real.language);
    }

    static void onStatement(void* data, raptor_statement* statement)
    {
        guarded(data, [&](Receiver& self) {
            const raptor_term& subject = *statement->subject;
            if (subject.type != RAPTOR_TERM_TYPE_URI || !self.terms.isIri(self.lastSubject) ||
                viewOf(subject.value.uri) != self.terms.text(self.lastSubject))
                self.lastSubject = self.intern(subject);
            self.parsed.triples.push_back(
                {self.lastSubject, self.intern(*statement->predicate), self.intern(*statement->object)});
        });
    }

    static void onNamespace(void* data, raptor_namespace* space)
    {
        guarded(data, [&](Receiver& self) {
            const auto* prefix = reinterpret_cast<const char*>(raptor_namespace_get_prefix(space));
            if (raptor_uri* uri = raptor_namespace_get_uri(space))
                self.parsed.prefixes[prefix ? prefix : ""] = unmasked(viewOf(uri)).text;
        });
    }

    static void onLog(void* data, raptor_log_message* message)
    {
        guarded(data, [&](Receiver& self) {
            const raptor_locator* where = message->locator ? message->locator : raptor_parser_get_locator(self.parser);
            const Diagnostic diagnostic{QString::fromUtf8(message->text).simplified(), {}, std::max(where->line, 1)};
            if (message->level >= RAPTOR_LOG_LEVEL_ERROR)
                throw Error(diagnostic.cause, {}, diagnostic.line);
            self.parsed.warnings.push_back(diagnostic);
        });
    }

    static unsigned char* onBlankNode(void* data, unsigned char* label)
    {
        if (label)
            return label;
        std::string made(1, madeUpMark);
        guarded(data, [&](Receiver& self) {
            made += std::to_string(self.madeUp.size());
            self.madeUp.push_back(self.terms.newBlank());
        });
        return static_cast<unsigned char*>(
            std::memcpy(raptor_alloc_memory(made.size() + 1), made.c_str(), made.size() + 1));
    }
};

} // namespace

Parsed parseWithRedland(const char* parserName, const Piece& piece, const Masks& masks, Terms& terms)
{
    const std::string masked = masks.empty() ? std::string() : masks.applied();
    const std::string_view text = masks.empty() ? piece.text : masked;
    const WorldLease lease;
    raptor_world* world = lease.parsing();
    Receiver receiver{terms, !masks.empty()};
    const std::unique_ptr<raptor_parser, decltype(&raptor_free_parser)> parser(raptor_new_parser(world, parserName),
                                                                               raptor_free_parser);
    receiver.parser = parser.get();
    raptor_world_set_log_handler(world, &receiver, Receiver::onLog);
    raptor_world_set_generate_bnodeid_handler(world, &receiver, Receiver::onBlankNode);
    raptor_parser_set_statement_handler(parser.get(), &receiver, Receiver::onStatement);
    raptor_parser_set_namespace_handler(parser.get(), &receiver, Receiver::onNamespace);
    raptor_parser_set_option(parser.get(), RAPTOR_OPTION_NO_NET, nullptr, 1);
    raptor_parser_set_option(parser.get(), RAPTOR_OPTION_NO_FILE, nullptr, 1);
    raptor_parser_set_option(parser.get(), RAPTOR_OPTION_NORMALIZE_LANGUAGE, nullptr, 0);

    const std::string base(piece.base);
    const std::unique_ptr<raptor_uri, decltype(&raptor_free_uri)> baseUri(
        raptor_new_uri(world, reinterpret_cast<const unsigned char*>(base.c_str())), raptor_free_uri);
    bool failed = raptor_parser_parse_start(parser.get(), baseUri.get()) != 0;
    // libxml2 refuses to look ahead through megabytes, while the Turtle parser would start again at each chunk.
    const std::size_t chunkSize = std::string_view(parserName) == "rdfxml" ? 1 << 16 : text.size();
    for (std::string_view rest = text; !rest.empty() && !failed && !receiver.failure;) {
        const std::string_view chunk = rest.substr(0, chunkSize);
        rest.remove_prefix(chunk.size());
        failed = raptor_parser_parse_chunk(parser.get(), reinterpret_cast<const unsigned char*>(chunk.data()),
                                           chunk.size(), rest.empty()) != 0;
    }
    raptor_world_set_log_handler(world, nullptr, nullptr);
    if (receiver.failure)
        std::rethrow_exception(receiver.failure);
    if (failed)
        throw Error(Tr::tr("There is a syntax error."), {}, raptor_parser_get_locator(parser.get())->line);
    return std::move(receiver.parsed);
}

} // namespace axiomat
