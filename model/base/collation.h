#pragma once

#include <QStringList>
#include <memory>
#include <string>

namespace axiomat {

/// The alphabetical order of a language, with numbers by value: "ant", "Zebra", "zone 9", "zone 10".
/// It does not depend on the system's locale. Cheap to copy, and any thread may use it.
class Collation {
public:
    /// Follows the first of `languages` that is a language tag; without one, Unicode's default order.
    explicit Collation(const QStringList& languages = {});

    /// Bytes that compare as the texts do. Sorting by keys is several times as fast as sorting with isBefore().
    std::string keyOf(QStringView text) const;
    bool isBefore(QStringView left, QStringView right) const;

private:
    struct Rules;
    std::shared_ptr<const Rules> m_rules;
};

} // namespace axiomat
