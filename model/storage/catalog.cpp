#include "model/storage/catalog.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/xml/xmlscanner.h"
#include "model/syntax/xml/xmltext.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <algorithm>

namespace axiomat {
namespace {

constexpr qsizetype maxChainedCatalogs = 100;
constexpr QLatin1StringView duplicateMark{"duplicate:"};
constexpr QByteArrayView emptyCatalog = R"(<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<catalog prefer="public" xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
</catalog>
)";

QString decoded(const QString& iri)
{
    return QUrl::fromPercentEncoding(iri.trimmed().toUtf8());
}

/// Also takes the backslashes of Windows, and "file:" before a relative path, as Java does.
QUrl resolved(const QUrl& base, const QString& reference)
{
    QUrl url(reference.trimmed().replace('\\', '/'));
    if (url.isLocalFile() && !url.path().startsWith('/'))
        url.setScheme({});
    return base.resolved(url);
}

void addEntry(Catalogs::Entries& entries, const QXmlStreamReader& xml, const QUrl& base, const QString& path)
{
    const auto required = [&](const char* name) {
        const QString value = xml.attributes().value(QLatin1StringView(name)).toString();
        if (value.isEmpty())
            throw Error(Tr::tr("<%1> lacks the attribute “%2”.").arg(xml.name(), QLatin1StringView(name)), path,
                        xml.lineNumber());
        return value;
    };
    const auto location = [&](const char* name) {
        return Location{resolved(base, required(name)), path, xml.lineNumber()};
    };
    if (xml.name() == u"uri") {
        const QString name = decoded(required("name"));
        Location target = location("uri");
        target.isDuplicate = name.startsWith(duplicateMark);
        entries.byName[target.isDuplicate ? name.sliced(duplicateMark.size()) : name].push_back(target);
    } else if (xml.name() == u"rewriteURI") {
        entries.rewrites.emplace_back(decoded(required("uriStartString")), location("rewritePrefix"));
    } else if (xml.name() == u"nextCatalog") {
        entries.next.push_back(location("catalog"));
    }
}

DecodedText decodeCatalog(const QByteArray& bytes, const QString& path)
try {
    return decodeText(bytes, declaredXmlCharset(bytes));
} catch (const Error& error) {
    throw error.in(path);
}

/// A faulty entry is a warning; a faulty document is an Error.
Catalogs::Entries parseCatalog(const DecodedText& text, const QString& path, std::vector<Diagnostic>& warnings)
{
    Catalogs::Entries entries;
    QXmlStreamReader xml(toQString(withoutXmlDeclaration(viewOf(text.utf8))));
    std::vector<QUrl> bases{QUrl::fromLocalFile(path)};
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            bases.pop_back();
        if (!xml.isStartElement())
            continue;
        bases.push_back(resolved(bases.back(), xml.attributes().value(QLatin1StringView("xml:base")).toString()));
        if (bases.size() == 2) {
            entries.base = bases.back();
            if (xml.name() != u"catalog")
                xml.raiseError(Tr::tr("Its root element is <%1>, not <catalog>.").arg(xml.name()));
        }
        try {
            addEntry(entries, xml, bases.back(), path);
        } catch (const Error& error) {
            warnings.push_back(error.diagnostic());
        }
    }
    if (xml.hasError())
        throw Error(Tr::tr("The catalog cannot be read: %1").arg(xml.errorString()), path, xml.lineNumber());
    std::ranges::stable_sort(entries.rewrites, std::greater(), [](const auto& rule) { return rule.first.size(); });
    return entries;
}

/// The reference that leads from `base` to a file: relative, unless the base is on the web.
QByteArray referenceTo(const QString& path, const QUrl& base)
{
    const QString basePath = localPathOf(base);
    if (basePath.isEmpty())
        return QUrl::fromLocalFile(path).toEncoded();
    return QUrl::toPercentEncoding(QDir(basePath.section('/', 0, -2) + '/').relativeFilePath(path), "/");
}

/// The text with a `uri` element as the root's first child, indented and ended like the line after the root's tag.
std::string withFirstEntry(std::string_view original, const QString& iri, const QByteArray& reference)
{
    const std::string opened = withRootOpened(original);
    std::string text(opened.empty() ? original : opened);
    const XmlRoot root = findXmlRoot(text);
    static const QRegularExpression firstChild(R"(\A\s*?\n([ \t]+)<[^/])");
    const QString indent = firstChild.match(toQString(text.substr(root.startTag.end, 200))).captured(1);
    std::string entry = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    append(entry, indent.isEmpty() ? "    " : indent.toStdString(), '<',
           root.name.substr(0, root.name.size() - root.localName().size()), "uri");
    appendXmlAttribute(entry, "id", "User Entered Import Resolution");
    appendXmlAttribute(entry, "name", iri.toStdString());
    appendXmlAttribute(entry, "uri", viewOf(reference));
    return text.insert(root.startTag.end, entry + "/>");
}

} // namespace

QString catalogBeside(const QString& path)
{
    return QFileInfo(path).absoluteDir().filePath("catalog-v001.xml");
}

QString localPathOf(const QUrl& address)
{
    const bool isHere = address.isLocalFile() && (address.host().isEmpty() || address.host() == u"localhost");
    return isHere ? address.path() : QString();
}

Catalogs::Catalogs(QString openedPath, std::vector<Diagnostic>& warnings)
    : m_openedPath(std::move(openedPath)), m_warnings(warnings)
{
}

std::vector<Location> Catalogs::locate(const QString& iri, const QString& importingPath)
{
    const QString name = decoded(iri);
    std::vector<Location> found;
    QStringList visited;
    for (QStringList open{catalogBeside(m_openedPath), catalogBeside(importingPath)};
         !open.isEmpty() && visited.size() < maxChainedCatalogs;) {
        const QString path = open.takeFirst();
        if (visited.contains(path))
            continue;
        visited << path;
        const Entries& entries = entriesOf(path);
        std::ranges::copy(entries.byName.value(name), std::back_inserter(found));
        for (auto [start, target] : entries.rewrites) {
            if (!name.startsWith(start))
                continue;
            target.address = QUrl::fromEncoded(target.address.toEncoded() +
                                               QUrl::toPercentEncoding(name.sliced(start.size()), "/?#&=:"));
            found.push_back(target);
        }
        for (auto next = entries.next.rbegin(); next != entries.next.rend(); ++next)
            open.prepend(localPathOf(next->address));
    }
    std::ranges::stable_sort(found, {}, &Location::isDuplicate);
    found.push_back({resolved(QUrl::fromLocalFile(importingPath), iri)});
    return found;
}

const Catalogs::Entries& Catalogs::entriesOf(const QString& path)
{
    const auto [known, isNew] = m_read.try_emplace(path);
    Entries& entries = known->second;
    if (!isNew || !QFileInfo::exists(path))
        return entries;
    try {
        entries = parseCatalog(decodeCatalog(readFile(path), path), path, m_warnings);
    } catch (const Error& error) {
        m_warnings.push_back(error.diagnostic());
    }
    std::erase_if(entries.next, [&](const Location& next) {
        const bool isAbsent = !QFileInfo::exists(localPathOf(next.address));
        if (isAbsent)
            m_warnings.push_back({Tr::tr("The next catalog, %1, is no file on this computer.")
                                      .arg(next.address.toDisplayString(QUrl::PreferLocalFile)),
                                  path, next.line});
        return isAbsent;
    });
    return entries;
}

void addCatalogEntry(const QString& openedPath, const QString& iri, const QString& path)
{
    const QString catalog = catalogBeside(openedPath);
    const SaveLock lock(catalog, {});
    const DecodedText text =
        decodeCatalog(QFileInfo::exists(catalog) ? readFile(catalog) : emptyCatalog.toByteArray(), catalog);
    std::vector<Diagnostic> ignored;
    const Catalogs::Entries entries = parseCatalog(text, catalog, ignored);
    const QString target = QFileInfo(path).absoluteFilePath();
    if (const auto known = entries.byName.value(decoded(iri));
        !known.empty() && !known.front().isDuplicate && localPathOf(known.front().address) == target)
        return;
    const std::string extended = withFirstEntry(viewOf(text.utf8), iri, referenceTo(target, entries.base));
    writeFileAtomically(catalog, encodeText(QByteArray::fromStdString(extended), text));
}

} // namespace axiomat
