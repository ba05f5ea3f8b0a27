add_library(limbo_base STATIC file.cpp json.cpp setting.cpp text.cpp time.cpp yaml_gauge.cpp)
target_include_directories(limbo_base PUBLIC ..)
target_link_libraries(limbo_base PUBLIC fmt::fmt simdjson::simdjson yaml-cpp)
