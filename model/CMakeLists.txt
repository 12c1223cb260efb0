add_library(axiomat_model STATIC)
axiomat_add_sources(axiomat_model)
target_link_libraries(axiomat_model PUBLIC Qt6::Core PRIVATE PkgConfig::Redland ICU::uc ICU::i18n ZLIB::ZLIB Qt6::Network ${CSV_LIBRARY}
    yaml-cpp)
target_precompile_headers(axiomat_model PRIVATE ${AXIOMAT_CORE_HEADERS})
