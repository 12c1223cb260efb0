#include "learners/sources/settings.h"
#include "model/base/error.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

Parameter text(const QString& id, const QString& label, const QString& help, const QString& emptyText,
               const QString& value = {})
{
    return {.id = id,
            .label = label,
            .help = help,
            .kind = Parameter::Kind::Text,
            .defaultValue = value,
            .emptyText = emptyText};
}

Parameter required(Parameter parameter)
{
    parameter.required = true;
    return parameter;
}

Parameter advanced(Parameter parameter)
{
    parameter.advanced = true;
    return parameter;
}

Parameter address(const QString& help, const QString& example)
{
    return required(text("address", Tr::tr("Address"), help, example));
}

Parameter user(const QString& help)
{
    return text("user", Tr::tr("User"), help, Tr::tr("None"));
}

Parameter rate(qlonglong requestsPerMinute)
{
    return {.id = "rate",
            .label = Tr::tr("Requests a minute"),
            .help = Tr::tr("No more are sent than this."),
            .kind = Parameter::Kind::Integer,
            .defaultValue = requestsPerMinute,
            .maximum = 1'000'000,
            .emptyText = Tr::tr("No limit"),
            .advanced = true};
}

Parameter certificate()
{
    return {.id = "certificate",
            .label = Tr::tr("Certificate"),
            .help = Tr::tr("The authority that signed the server’s certificate, if this computer does not know it."),
            .kind = Parameter::Kind::File,
            .defaultValue = QString(),
            .emptyText = Tr::tr("None"),
            .fileFilter = Tr::tr("Certificates (*.pem *.crt);;All files (*)"),
            .advanced = true};
}

Parameter field(const QString& name, const QString& label, const QString& help)
{
    return advanced(text(name + "-field", label, help, Tr::tr("None"), name));
}

} // namespace

std::vector<SourceKind> sourceKinds()
{
    return {
        {"mediawiki",
         "MediaWiki",
         Tr::tr("Pages and hit counts from Wikipedia or a company wiki"),
         {address(Tr::tr("That of the wiki’s api.php, or of one of its articles."),
                  "https://en.wikipedia.org/w/api.php"),
          required(text("contact", Tr::tr("Contact"),
                        Tr::tr("Your e-mail or web address. It goes with each request, as Wikimedia demands."), {})),
          user(Tr::tr("For a private wiki: the name of a bot password.")), rate(200), certificate()}},
        {"searxng",
         "SearXNG",
         Tr::tr("Web pages, found by your own instance of the search engine"),
         {address(Tr::tr("That of an instance which you run or may use, with the JSON format switched on."),
                  "http://localhost:8888"),
          text("language", Tr::tr("Language"), Tr::tr("Of the pages to find."), Tr::tr("The instance’s own"), "en"),
          user(Tr::tr("If the instance asks for a password.")), rate(30), certificate()}},
        {"opensearch",
         "OpenSearch",
         Tr::tr("Documents and exact counts from an index in OpenSearch or Elasticsearch"),
         {address(Tr::tr("That of the server."), "https://localhost:9200"),
          required(text("index", Tr::tr("Index"), Tr::tr("Its name or alias."), {})),
          user(Tr::tr("If the server asks for a password.")),
          field("text", Tr::tr("Text field"), Tr::tr("The field with the running text.")),
          field("title", Tr::tr("Title field"), Tr::tr("The field with the title.")),
          field("url", Tr::tr("URL field"), Tr::tr("The field with the address to cite.")),
          field("date", Tr::tr("Date field"), Tr::tr("The field with the date to cite.")), rate(0), certificate()}}};
}

SourceKind sourceKind(const QString& id)
{
    for (const SourceKind& kind : sourceKinds()) {
        if (kind.id == id)
            return kind;
    }
    throw Error(Tr::tr("There is no kind of source called “%1”.").arg(id));
}

} // namespace axiomat
