// Linked into every program of a build with the thread sanitizer.
//
// QProcess starts a child by a clone() that shares the parent's memory. The sanitizer takes that for a fork, marks the
// memory as a child's, and from then on either refuses new threads or, with die_after_fork=0, overlooks races. So the
// call goes to the C library's other name for it, which the sanitizer leaves alone.

using Entry = int (*)(void*);

extern "C" {

int libcClone(Entry entry, void* stack, int flags, void* argument, int* parentId, void* storage,
              int* childId) __asm__("__clone");

int clone(Entry entry, void* stack, int flags, void* argument, int* parentId, void* storage, int* childId)
{
    return libcClone(entry, stack, flags, argument, parentId, storage, childId);
}
}
