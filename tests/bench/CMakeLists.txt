# Built with the tests, so that it keeps compiling; only `make bench` runs it.
add_executable(bench
  contender.cc main.cc many_kinds.cc meter.cc replay_server.cc replayed.cc results.cc
  side_by_side.cc workload.cc)
target_include_directories(bench PRIVATE ..)
target_link_libraries(bench PRIVATE e2e_support fault_proxy fmt::fmt)
add_dependencies(bench kube-limbo)
