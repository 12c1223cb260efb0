cmake_minimum_required(VERSION 3.25)
project(Axiomat VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(CTest)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Charts Svg Test LinguistTools)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Redland REQUIRED IMPORTED_TARGET redland raptor2 libxml-2.0)
pkg_check_modules(Text REQUIRED IMPORTED_TARGET sqlite3 poppler-cpp gumbo md4c)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(SVM_LIBRARY svm REQUIRED)

# Designated initialisers that leave fields at their defaults are house style.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wno-missing-field-initializers)
add_compile_definitions(AXIOMAT_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

# Adds every source below the current folder, so that a new file needs no edit here.
function(axiomat_add_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Compiles files of resources/ into a target, where they appear as ":/<path>".
function(axiomat_embed target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    if(files)
        qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
    endif()
endfunction()

set(AXIOMAT_CORE_HEADERS <algorithm> <functional> <map> <memory> <mutex> <optional> <set> <span> <stop_token> <string>
    <unordered_map> <unordered_set> <vector> <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QVariant>)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    add_library(thread_sanitizer_support OBJECT tests/threadsanitizer.cpp)
    link_libraries(thread_sanitizer_support)
endif()

add_subdirectory(model)
add_subdirectory(learners)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
