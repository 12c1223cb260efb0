add_library(axiomat_learners STATIC)
axiomat_add_sources(axiomat_learners)
axiomat_embed(axiomat_learners example/* models/* words/*)
target_link_libraries(axiomat_learners PUBLIC axiomat_model PRIVATE Qt6::Network Eigen3::Eigen ICU::uc ICU::i18n PkgConfig::Text
    ${STEMMER_LIBRARY} ${SVM_LIBRARY})
target_precompile_headers(axiomat_learners PRIVATE ${AXIOMAT_CORE_HEADERS})
