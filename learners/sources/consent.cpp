#include "learners/sources/consent.h"

#include "model/base/tr.h"

namespace axiomat {

QString RequestPlan::effort() const
{
    using std::chrono::ceil;
    const QString duration =
        time < std::chrono::seconds(100)
            ? Tr::tr("about %Ln second(s)", nullptr, static_cast<int>(std::max<qint64>(time.count(), 1)))
            : Tr::tr("about %Ln minute(s)", nullptr, static_cast<int>(ceil<std::chrono::minutes>(time).count()));
    return Tr::tr("At most %Ln request(s), %1", nullptr, static_cast<int>(requests)).arg(duration);
}

} // namespace axiomat
