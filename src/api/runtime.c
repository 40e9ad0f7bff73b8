// Emscripten's allocator reports growth through this import. Defining it leaves the module with no imports;
// hosts see growth as a new memory buffer.
#include <stddef.h>

void emscripten_notify_memory_growth(size_t memory_index) {
  (void)memory_index;
}
