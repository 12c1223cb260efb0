#pragma once

#include <QWidget>

namespace axiomat {

class Banner;
class Jobs;
struct Packet;

/// An annotator's whole screen: one packet, without any ontology. Every answer is written to its file at once.
class PacketPage : public QWidget {
    Q_OBJECT

public:
    PacketPage(const Packet& packet, const QString& path, Jobs& jobs, Banner& banner);

    const QString& path() const { return m_path; }

private:
    QString m_path;
};

} // namespace axiomat
