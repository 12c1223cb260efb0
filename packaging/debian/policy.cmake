# Turns the staged installation into what Debian's policy asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/axiomat)

file(REMOVE ${doc}/LICENSE)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright ${CPACK_AXIOMAT_CHANGELOG} DESTINATION ${doc})
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(GLOB_RECURSE pages ${share}/man/*.1)
execute_process(COMMAND gzip -9n ${pages} ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
