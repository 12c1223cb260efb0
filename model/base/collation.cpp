#include "model/base/collation.h"

#include "model/base/error.h"

#include <unicode/coll.h>

namespace axiomat {
namespace {

icu::Locale localeOf(const QStringList& languages)
{
    for (const QString& tag : languages) {
        UErrorCode status = U_ZERO_ERROR;
        icu::Locale locale = icu::Locale::forLanguageTag(tag.toStdString(), status);
        if (U_SUCCESS(status) && *locale.getLanguage() != '\0')
            return locale;
    }
    return icu::Locale::getRoot();
}

} // namespace

struct Collation::Rules {
    std::unique_ptr<icu::Collator> collator;
};

Collation::Collation(const QStringList& languages)
{
    UErrorCode status = U_ZERO_ERROR;
    auto rules = std::make_shared<Rules>();
    rules->collator.reset(icu::Collator::createInstance(localeOf(languages), status));
    if (U_FAILURE(status))
        throw Error(QString(u_errorName(status)));
    rules->collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
    m_rules = std::move(rules);
}

std::string Collation::keyOf(QStringView text) const
{
    std::string key(2 * text.size() + 8, '\0');
    const auto fill = [&] {
        return std::size_t(m_rules->collator->getSortKey(text.isNull() ? u"" : text.utf16(), int(text.size()),
                                                         reinterpret_cast<std::uint8_t*>(key.data()), int(key.size())));
    };
    const std::size_t needed = fill();
    const bool didFit = needed <= key.size();
    key.resize(needed);
    if (!didFit)
        fill();
    return key;
}

bool Collation::isBefore(QStringView left, QStringView right) const
{
    UErrorCode status = U_ZERO_ERROR;
    return m_rules->collator->compare(left.utf16(), int(left.size()), right.utf16(), int(right.size()), status) ==
           UCOL_LESS;
}

} // namespace axiomat
