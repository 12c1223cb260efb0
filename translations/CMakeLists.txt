# `cmake --build build --target update_translations` collects the texts; axiomat_en.ts holds the English plurals.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -pluralonly -I . app widgets learners model
            -ts translations/axiomat_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

qt_add_translation(catalogues axiomat_en.ts)
add_library(axiomat_translations OBJECT)
qt_add_resources(axiomat_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
target_link_libraries(axiomat_translations PRIVATE Qt6::Core)
target_sources(axiomat_model INTERFACE $<TARGET_OBJECTS:axiomat_translations>)
