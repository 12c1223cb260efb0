#include "learners/sources/courier.h"

#include "model/base/tr.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <map>
#include <mutex>
#include <thread>

namespace axiomat {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr int maxAttempts = 6;
constexpr std::chrono::seconds leastBackOff = 5s;
constexpr std::chrono::seconds longestWait = 10min;

/// When each server may next be asked, by all runs of this process together.
class Turns {
public:
    static Turns& all()
    {
        static Turns turns;
        return turns;
    }

    void waitFor(const QUrl& server, Clock::duration gap, const Progress& progress)
    {
        bool isAsked = false;
        for (auto left = take(server, gap); left > 0s; left = take(server, gap)) {
            progress.checkStop();
            isAsked = isAsked || left > gap + 500ms;
            if (isAsked)
                progress.report(Tr::tr("%1 is busy: waiting %Ln second(s)", nullptr,
                                       static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left).count()))
                                    .arg(server.host()));
            std::this_thread::sleep_for(std::min<Clock::duration>(left, 50ms));
        }
    }

    void postpone(const QUrl& server, Clock::duration wait)
    {
        const std::scoped_lock lock(m_mutex);
        Clock::time_point& next = m_next[server.authority()];
        next = std::max(next, Clock::now() + wait);
    }

private:
    /// How long it is until the turn; if it has come, it is taken.
    Clock::duration take(const QUrl& server, Clock::duration gap)
    {
        const std::scoped_lock lock(m_mutex);
        Clock::time_point& next = m_next[server.authority()];
        const Clock::time_point now = Clock::now();
        return next > now ? next - now : (next = now + gap, Clock::duration{});
    }

    std::mutex m_mutex;
    std::map<QString, Clock::time_point> m_next;
};

bool staysSecret(const QUrl& address)
{
    return address.scheme() == u"https" || address.host() == u"localhost" || QHostAddress(address.host()).isLoopback();
}

} // namespace

Credentials Credentials::of(const SourceSettings& settings)
{
    const auto variable = [&](const char* prefix) {
        return qEnvironmentVariable(qPrintable(settings.variable(prefix)));
    };
    const QString user = settings.text("user");
    if (user.isEmpty())
        return {.apiKey = settings.kind == "opensearch" ? variable("AXIOMAT_API_KEY") : QString()};
    return {user, variable("AXIOMAT_PASSWORD")};
}

Courier::Courier(SourceSettings settings, Credentials credentials, Progress progress)
    : m_settings(std::move(settings)), m_credentials(std::move(credentials)), m_progress(std::move(progress)),
      m_client(m_settings.text("certificate"))
{
    if (!(m_credentials.user + m_credentials.apiKey).isEmpty() && !staysSecret(m_settings.address()))
        throw failure(Tr::tr("Credentials are only sent encrypted. Use the server’s https address."));
}

HttpReply Courier::send(HttpRequest request, const std::function<bool(const HttpReply&)>& isBusy)
{
    const qint64 rate = m_settings.values["rate"].toLongLong();
    const Clock::duration gap = rate > 0 ? Clock::duration(Clock::duration(1min) / rate) : Clock::duration{};
    request.headers.emplace_back("Accept", "application/json");
    for (int attempt = 0;; ++attempt) {
        Turns::all().waitFor(request.address, gap, m_progress);
        HttpReply reply;
        try {
            reply = m_client.send(request, {.bytes = 256 << 20, .silence = 2min, .total = 5min}, m_progress);
        } catch (const Error& error) {
            throw failure(error.diagnostic().cause);
        }
        if (!reply.redirect.isEmpty())
            throw failure(Tr::tr("The server redirects to %1, which is not followed.")
                              .arg(reply.redirect.toDisplayString(QUrl::RemoveQuery | QUrl::RemoveUserInfo)));
        const bool isRefused = reply.status == 429 || reply.status == 503;
        if (!isRefused && !(isBusy && isBusy(reply)))
            return reply;
        const std::chrono::seconds wait = !reply.retryAfter ? leastBackOff * (1 << attempt)
                                          : isRefused       ? *reply.retryAfter
                                                            : std::max(*reply.retryAfter, leastBackOff);
        if (wait > longestWait)
            throw failure(Tr::tr("The server asks to come back in %Ln minute(s). The replies so far are kept.", nullptr,
                                 static_cast<int>(std::min<qint64>(wait / 1min, 1'000'000))));
        Turns::all().postpone(request.address, wait);
        if (attempt + 1 == maxAttempts)
            throw failure(Tr::tr("The server stays too busy to answer. The replies so far are kept."));
    }
}

HttpReply Courier::sendAuthorized(HttpRequest request)
{
    if (!m_credentials.user.isEmpty())
        request.headers.emplace_back(
            "Authorization", "Basic " + (m_credentials.user + ':' + m_credentials.password).toUtf8().toBase64());
    else if (!m_credentials.apiKey.isEmpty())
        request.headers.emplace_back("Authorization", "ApiKey " + m_credentials.apiKey.trimmed().toUtf8());
    return send(std::move(request));
}

QJsonObject Courier::jsonOf(const HttpReply& reply) const
{
    if (reply.status == 401)
        throw failure(m_credentials.user.isEmpty() ? Tr::tr("The server wants a user and password, or another key.")
                                                   : Tr::tr("The server does not accept the user and password."));
    if (reply.status != 200)
        throw failure(Tr::tr("The server answered with HTTP status %1.").arg(reply.status));
    const QJsonDocument json = QJsonDocument::fromJson(reply.body);
    if (!json.isObject())
        throw failure(Tr::tr("The reply is empty, cut off, or not the JSON of this kind of source."));
    return json.object();
}

Error Courier::failure(const QString& cause) const
{
    return Error(cause, m_settings.endpoint());
}

QByteArray formEncoded(const QList<std::pair<QString, QString>>& fields)
{
    QByteArrayList encoded;
    for (const auto& [name, value] : fields)
        encoded << QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value);
    return encoded.join('&');
}

} // namespace axiomat
