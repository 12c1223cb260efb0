#pragma once

#include "tests/support/fixtures.h"

namespace axiomat::test {

/// The made-up files of a department store, in a folder of the scratch.
struct ShopCase {
    static constexpr int documentCount = 2000;

    explicit ShopCase(const Scratch& scratch);

    QString taxonomy;  ///< Turtle in a layout of its own, with comments, in English and mostly in German too
    QString thesaurus; ///< SKOS
    QString supplier;  ///< its router cuts wood
    /// One is empty, one binary and one in Windows-1252. In those called "network", a router is no tool.
    QString documents;
    QString stock; ///< drills and saws, of which those on batteries are sold with a charger
};

} // namespace axiomat::test
