add_library(limbo_metrics STATIC
  census.cpp collectors.cpp deletion.cpp exposition.cpp families.cpp findings.cpp health.cpp
  history.cpp process.cpp reconciliation.cpp series_writer.cpp)
target_link_libraries(limbo_metrics PUBLIC limbo_diagnosis prometheus-cpp::core)
