#pragma once

#include "learners/sources/settings.h"
#include "model/web/http.h"

#include <QJsonObject>

namespace axiomat {

/// What proves to a server who asks. It lives only in memory.
struct Credentials {
    /// From the source's environment variables.
    static Credentials of(const SourceSettings& settings);

    bool lacksPassword() const { return !user.isEmpty() && password.isEmpty(); }

    QString user;
    QString password;
    QString apiKey;
};

/// Carries requests to one source's own server at the pace that it allows. For the thread that made it.
class Courier {
public:
    /// Throws Error if credentials would cross a network unencrypted.
    Courier(SourceSettings settings, Credentials credentials, Progress progress);

    const SourceSettings& settings() const { return m_settings; }
    const Credentials& credentials() const { return m_credentials; }
    const Progress& progress() const { return m_progress; }

    /// Sends again, a few times, after the wait that a busy server asks for: with status 429 or 503, or in a way that
    /// `isBusy` knows. Gives any other reply but a redirect. Throws Error and Cancelled.
    HttpReply send(HttpRequest request, const std::function<bool(const HttpReply&)>& isBusy = {});
    /// The same with the credentials in the header `Authorization`.
    HttpReply sendAuthorized(HttpRequest request);
    /// The object in a successful reply. Throws Error for any other.
    QJsonObject jsonOf(const HttpReply& reply) const;
    Error failure(const QString& cause) const;

private:
    SourceSettings m_settings;
    Credentials m_credentials;
    Progress m_progress;
    HttpClient m_client;
};

/// Names and values for a query or a form, with nothing left that a server would take for syntax.
QByteArray formEncoded(const QList<std::pair<QString, QString>>& fields);

} // namespace axiomat
