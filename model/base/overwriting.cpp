#include "model/base/overwriting.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <filesystem>

namespace axiomat {

void refuseOverwriting(const QString& path, const QStringList& inputs)
{
    for (const QString& input : inputs) {
        if (std::error_code absent; std::filesystem::equivalent(path.toStdString(), input.toStdString(), absent))
            throw Error(Tr::tr("This file is an input. Choose another path for the output."), path);
    }
}

} // namespace axiomat
