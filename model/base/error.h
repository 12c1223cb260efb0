#pragma once

#include <QString>
#include <exception>
#include <string>

namespace axiomat {

/// Something to tell the user, and where it is. An empty file or a line of 0 means "not known".
struct Diagnostic {
    QString cause;
    QString file;
    qint64 line = 0;

    /// "file:line: cause"
    QString text() const;
};

/// Bad input or a failed operation, worded for the user.
class Error : public std::exception {
public:
    explicit Error(QString cause, QString file = {}, qint64 line = 0);

    const Diagnostic& diagnostic() const { return m_diagnostic; }
    QString text() const { return m_diagnostic.text(); }
    /// The same fault, found in that file.
    Error in(const QString& file) const { return Error(m_diagnostic.cause, file, m_diagnostic.line); }
    const char* what() const noexcept override { return m_what.c_str(); }

private:
    Diagnostic m_diagnostic;
    std::string m_what;
};

/// Unwinds work that was asked to stop.
class Cancelled : public std::exception {};

} // namespace axiomat
