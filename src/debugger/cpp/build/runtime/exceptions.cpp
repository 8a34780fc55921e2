// Throwing and catching, by the Itanium C++ ABI. The library that comes with Clang was built without them.
#include <stdarg.h>
#include <stdint.h>
#include <string.h>
#include <exception>
#include <ios>
#include <new>
#include <stdexcept>
#include <typeinfo>
#include "host.h"

namespace {

/** The library's own view of a `type_info`, which knows about bases and pointers. */
struct Type : std::type_info {
  virtual void unused1() const;
  virtual void unused2() const;
  virtual bool canCatch(const std::type_info* thrown, void*& object) const = 0;
};

/** What stands before each thrown object. */
struct alignas(16) Exception {
  const std::type_info* type;
  void* (*destroy)(void*);
  /** What the chosen handler gets, such as the address of a base. */
  void* adjusted;
  /** One for being in flight, one for each handler, and one for each `exception_ptr`. */
  int references;

  void* object() { return this + 1; }
  static Exception* of(void* object) { return static_cast<Exception*>(object) - 1; }

  bool matches(const std::type_info* handler) {
    void* candidate = object();
    if (handler && !static_cast<const Type*>(handler)->canCatch(type, candidate)) return false;
    adjusted = candidate;
    return true;
  }
};

struct Stack {
  Exception* items[2048];
  int size;

  void push(Exception* exception) { items[size++] = exception; }
  Exception* pop() { return items[--size]; }
  Exception* top() { return size ? items[size - 1] : nullptr; }
} inFlight, caught;

[[noreturn]] void raise(Exception* exception) {
  exception->references++;
  exception->adjusted = exception->object();
  inFlight.push(exception);
  host_thrown(exception->object(), exception->type->name());
  __builtin_wasm_throw(0, exception);
  __builtin_unreachable();
}

/** Reads the numbers of a function's table of handlers. */
struct Reader {
  const uint8_t* at;

  int number(bool isSigned = false) {
    int value = 0, shift = 0;
    do value |= (*at & 127) << shift, shift += 7;
    while (*at++ & 128);
    return isSigned && at[-1] & 64 ? value - (1 << shift) : value;
  }
};

[[noreturn]] void reportTermination() {
  Exception* exception = inFlight.size ? inFlight.top() : caught.top();
  if (!exception) host_abort("a call of std::terminate.");
  bool isStandard = exception->matches(&typeid(std::exception));
  const char* what = isStandard ? static_cast<std::exception*>(exception->adjusted)->what() : nullptr;
  host_uncaught(exception->object(), exception->type->name(), what);
}

__attribute__((constructor(101))) void installHandler() { std::set_terminate(reportTermination); }

}  // namespace

extern "C" {
/** The compiler's code fills in the first two, and goes to the handler that the third names. */
struct {
  int landingPad;
  const uint8_t* table;
  int selector;
} __wasm_lpad_context;

int _Unwind_CallPersonality(void* thrown) noexcept {
  auto& context = __wasm_lpad_context;
  Reader reader{context.table + 1};
  const uint8_t omitted = 0xff;
  int toTypes = *reader.at++ == omitted ? 0 : reader.number();
  auto types = reinterpret_cast<const std::type_info* const*>(reader.at++ + toTypes);
  int length = reader.number();
  const uint8_t* actions = reader.at + length;
  int action = 0;
  for (int pad = 0; pad <= context.landingPad; pad++) reader.number(), action = reader.number();

  context.selector = 0;
  for (const uint8_t* next = actions + action - 1; action != 0; next += action) {
    reader.at = next;
    int handler = reader.number(true);
    if (handler > 0 && static_cast<Exception*>(thrown)->matches(types[-handler])) {
      context.selector = handler;
      break;
    }
    next = reader.at;
    action = reader.number(true);
  }
  return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept {
  return (new (host_allocate(sizeof(Exception) + size, THROW, 1)) Exception{})->object();
}

void __cxa_free_exception(void* object) noexcept { host_free(Exception::of(object), THROW, 0); }

Exception* prepare(void*, std::type_info*, void* (*)(void*)) noexcept asm("__cxa_init_primary_exception");
Exception* prepare(void* object, std::type_info* type, void* (*destroy)(void*)) noexcept {
  return new (Exception::of(object)) Exception{type, destroy};
}

void __cxa_increment_exception_refcount(void* object) noexcept {
  if (object) Exception::of(object)->references++;
}

void __cxa_decrement_exception_refcount(void* object) noexcept {
  if (!object || --Exception::of(object)->references > 0) return;
  if (auto destroy = Exception::of(object)->destroy) destroy(object);
  __cxa_free_exception(object);
}

void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
  raise(prepare(object, type, destroy));
}

void* __cxa_get_exception_ptr(void* thrown) noexcept { return static_cast<Exception*>(thrown)->adjusted; }

void* __cxa_begin_catch(void* thrown) noexcept {
  caught.push(inFlight.pop());
  return __cxa_get_exception_ptr(thrown);
}

void __cxa_end_catch() { __cxa_decrement_exception_refcount(caught.pop()->object()); }

void __cxa_rethrow() {
  if (!caught.size) std::terminate();
  raise(caught.top());
}

void* __cxa_current_primary_exception() noexcept {
  void* object = caught.size ? caught.top()->object() : nullptr;
  __cxa_increment_exception_refcount(object);
  return object;
}

void __cxa_rethrow_primary_exception(void* object) {
  if (object) raise(Exception::of(object));
}

unsigned __cxa_uncaught_exceptions() noexcept { return inFlight.size; }

void __cxa_bad_cast() { throw std::bad_cast(); }
void __cxa_bad_typeid() { throw std::bad_typeid(); }
void __cxa_throw_bad_array_new_length() { throw std::bad_array_new_length(); }

void __bg_terminate() { std::terminate(); }

/** Where the library would throw, it calls this with a text such as `out_of_range was thrown in …`. */
void verboseAbort(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void verboseAbort(const char* format, ...) {
  va_list values;
  va_start(values, format);
  if (strstr(format, "%i")) va_arg(values, int);
  const char* message = strstr(format, "%s") ? va_arg(values, const char*) : format;
  va_end(values);
  auto is = [format](const char* name) { return strncmp(format, name, strlen(name)) == 0; };
  host_abandon();
  if (is("invalid_argument")) throw std::invalid_argument(message);
  if (is("out_of_range")) throw std::out_of_range(message);
  if (is("length_error")) throw std::length_error(message);
  if (is("overflow_error")) throw std::overflow_error(message);
  if (is("bad_alloc")) throw std::bad_alloc();
  if (is("bad_array_new_length")) throw std::bad_array_new_length();
  if (is("bad_cast")) throw std::bad_cast();
  if (is("ios_base::failure")) throw std::ios_base::failure(message);
  // The library does not pass on the path or the code that such an error holds.
  if (is("filesystem_error")) host_filesystemError();
  if (strstr(format, " was thrown ")) throw std::runtime_error(message);
  host_abort(message);
}
}
