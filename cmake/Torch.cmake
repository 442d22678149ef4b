# Makes the target nlpt_torch if LibTorch is found. Name its prefix in Torch_ROOT: conda's also holds
# an fmt and an ICU, which CMAKE_PREFIX_PATH would put before the system's.
set(CMAKE_MESSAGE_LOG_LEVEL ERROR) # It warns of a missing profiler, which nothing here uses.
find_package(Torch 2.11 QUIET)
unset(CMAKE_MESSAGE_LOG_LEVEL)
if(NOT Torch_FOUND)
  message(STATUS "LibTorch 2.11 or later not found: skipping the trainer")
  return()
endif()

add_library(nlpt_torch INTERFACE)
# For the same reason its headers are searched last.
target_compile_options(nlpt_torch INTERFACE "SHELL:-idirafter ${TORCH_INSTALL_PREFIX}/include")
# conda's LibTorch needs the newer libstdc++ that lies beside it.
target_link_directories(nlpt_torch INTERFACE ${TORCH_INSTALL_PREFIX}/lib)
target_link_libraries(nlpt_torch INTERFACE $<LINK_ONLY:torch>)

# C10D_OPTIONS are for a file that includes c10d. LibTorch holds Gloo's code, but not the headers
# that c10d's include. Only names are taken from them, and no other Gloo is linked.
find_path(GLOO_INCLUDE_DIR gloo/rendezvous/store.h REQUIRED DOC "As in Debian's libgloo-dev")
set(C10D_OPTIONS -DUSE_C10D_GLOO -idirafter${GLOO_INCLUDE_DIR}
                 -idirafter${TORCH_INSTALL_PREFIX}/include/torch/csrc/api/include)

if(TARGET torch_cuda)
  get_target_property(cuda_features torch_cuda INTERFACE_COMPILE_DEFINITIONS)
  # It must be the header of LibTorch's own NCCL, which pip keeps in a package beside it.
  find_path(NCCL_INCLUDE_DIR nccl.h HINTS ${TORCH_INSTALL_PREFIX}/../nvidia/nccl/include
                                          ${TORCH_INSTALL_PREFIX}/include)
  if(USE_C10D_NCCL IN_LIST cuda_features AND NCCL_INCLUDE_DIR)
    list(APPEND C10D_OPTIONS -DUSE_C10D_NCCL)
    foreach(folder IN LISTS NCCL_INCLUDE_DIR CUDAToolkit_INCLUDE_DIRS)
      list(APPEND C10D_OPTIONS -idirafter${folder})
    endforeach()
  else()
    message(STATUS "NCCL not found (see NCCL_INCLUDE_DIR): several GPUs will train over Gloo")
  endif()
endif()
