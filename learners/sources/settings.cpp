#include "learners/sources/settings.h"

#include "learners/core/jsonfile.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/web/download.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace axiomat {
namespace {

constexpr int formatVersion = 1;

QString listPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/axiomat/sources.json";
}

/// From the address of any page of a wiki, if that tells where its scripts are; else empty.
QString apiPathOf(const QUrl& page)
{
    static const QRegularExpression script(R"(^(.*?)/(api|index)\.php(/|$))");
    if (const QRegularExpressionMatch found = script.match(page.path()); found.hasMatch())
        return found.captured(1) + "/api.php";
    // The layout of Wikimedia's wikis, which MediaWiki's manual recommends to all.
    return page.path().startsWith("/wiki/") || page.host().endsWith(".wikipedia.org") ? "/w/api.php" : "";
}

/// The messages never repeat the address, which may hold a password.
QString checkedAddress(const QString& kind, const QString& given)
{
    QUrl address(given.contains("://") ? given.trimmed() : "https://" + given.trimmed());
    // That of a page or of a search, as copied from a browser.
    if (kind != "opensearch")
        address = address.adjusted(QUrl::RemoveQuery);
    if (!isWebAddress(address))
        throw Error(Tr::tr("The address must start with https:// or http:// and name a server."));
    if (!address.userInfo().isEmpty() || address.hasQuery())
        throw Error(Tr::tr("The address may have no user, password or query. A password is asked for when needed."));
    address = address.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveFragment);
    if (kind == "mediawiki") {
        address.setPath(apiPathOf(address));
        if (address.path().isEmpty())
            throw Error(Tr::tr("The address must end in api.php; the wiki’s page Special:Version has it."));
    }
    if (kind == "searxng" && address.path().endsWith("/search"))
        address.setPath(address.path().chopped(QString("/search").size()));
    return address.toString();
}

void editList(const std::function<void(std::vector<SourceSettings>&)>& edit)
{
    const QString path = listPath();
    QDir().mkpath(QFileInfo(path).path());
    const SaveLock lock(path, {});
    std::vector<SourceSettings> sources = savedSources();
    edit(sources);
    std::ranges::sort(sources, {}, &SourceSettings::name);
    QJsonArray list;
    for (const SourceSettings& source : sources)
        list.append(QJsonObject{
            {"name", source.name}, {"kind", source.kind}, {"settings", QJsonObject::fromVariantMap(source.values)}});
    writeFileAtomically(path, QJsonDocument(QJsonObject{{"formatVersion", formatVersion}, {"sources", list}}).toJson());
}

bool isCalled(const SourceSettings& source, const QString& name)
{
    return source.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0;
}

} // namespace

QString SourceSettings::endpoint() const
{
    return values.contains("index") ? text("address") + '/' + text("index") : text("address");
}

QString SourceSettings::identity() const
{
    Arguments telling = values;
    for (const char* id : {"rate", "contact", "certificate"})
        telling.remove(id);
    return digestOf(kind.toUtf8() + QJsonDocument::fromVariant(telling).toJson()).left(24);
}

QString SourceSettings::variable(const QString& prefix) const
{
    return prefix + '_' + name.toUpper().replace('-', '_');
}

SourceSettings sourceSettings(const QString& name, const QString& kind, const Arguments& given)
{
    // So that each source has environment variables of its own.
    if (!QRegularExpression(QRegularExpression::anchoredPattern("[A-Za-z0-9][A-Za-z0-9-]*")).match(name).hasMatch())
        throw Error(Tr::tr("The name of a source is made of the letters A to Z, digits and hyphens."));
    const std::vector<Parameter> parameters = sourceKind(kind).parameters;
    SourceSettings settings{name, kind, resolveArguments(parameters, given)};
    for (const Parameter& parameter : parameters) {
        if ((parameter.required || parameter.id == "text-field") && settings.values[parameter.id].toString().isEmpty())
            throw Error(Tr::tr("“%1” may not be empty.").arg(parameter.label));
    }
    settings.values["address"] = checkedAddress(kind, settings.text("address"));
    if (settings.text("index").contains(QRegularExpression(R"([\s/\\?#"<>|]|^[_.]+$|^_)")))
        throw Error(Tr::tr("“%1” cannot be the name of an index.").arg(settings.text("index")));
    return settings;
}

std::vector<SourceSettings> savedSources()
{
    const QString path = listPath();
    std::vector<SourceSettings> sources;
    if (!QFileInfo::exists(path))
        return sources;
    for (const QJsonValue each :
         readVersionedJson(path, Tr::tr("list of sources"), formatVersion)["sources"].toArray()) {
        try {
            sources.push_back(sourceSettings(each["name"].toString(), each["kind"].toString(),
                                             each["settings"].toObject().toVariantMap()));
        } catch (const Error& error) {
            throw error.in(path);
        }
    }
    return sources;
}

SourceSettings savedSource(const QString& name)
{
    QStringList names;
    for (const SourceSettings& source : savedSources()) {
        if (isCalled(source, name))
            return source;
        names << source.name;
    }
    throw Error(names.isEmpty() ? Tr::tr("There is no source “%1”; none has been added yet.").arg(name)
                                : Tr::tr("There is no source “%1”, only %2.").arg(name, names.join(", ")));
}

void saveSource(const SourceSettings& settings)
{
    editList([&](std::vector<SourceSettings>& sources) {
        std::erase_if(sources, [&](const SourceSettings& each) { return isCalled(each, settings.name); });
        sources.push_back(settings);
    });
}

void removeSource(const QString& name)
{
    editList([&](std::vector<SourceSettings>& sources) {
        std::erase_if(sources, [&](const SourceSettings& each) { return isCalled(each, name); });
    });
}

} // namespace axiomat
