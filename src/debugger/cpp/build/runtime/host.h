// What the debugger gives the runtime: run/machine.ts the first kind, and run/system.ts the second.
#pragma once
#include <stddef.h>

#define MACHINE(name) __attribute__((import_module("boardglass"), import_name(#name))) host_##name
#define SYSTEM(name) __attribute__((import_module("console"), import_name(#name))) host_##name

/** A program may bring its own. */
#define REPLACEABLE __attribute__((weak))

enum Allocator { NEW, NEW_ARRAY, MALLOC, ALLOCA, THROW };

extern "C" {
void* MACHINE(allocate)(size_t size, Allocator, size_t alignment) noexcept;
void MACHINE(free)(void*, Allocator, size_t size) noexcept;
size_t MACHINE(sizeOf)(void*) noexcept;
void MACHINE(abandon)() noexcept;
void MACHINE(thrown)(void* exception, const char* type) noexcept;
[[noreturn]] void MACHINE(uncaught)(void* exception, const char* type, const char* what) noexcept;
[[noreturn]] void MACHINE(abort)(const char* message) noexcept;
[[noreturn]] void MACHINE(filesystemError)() noexcept;
void MACHINE(precondition)(const char* complaint) noexcept;

void MACHINE(read)(size_t address) noexcept;
void MACHINE(write)(size_t address, size_t size) noexcept;
void MACHINE(fill)(size_t address, size_t size) noexcept;
void MACHINE(move)(size_t to, size_t from, size_t size) noexcept;
void MACHINE(unwind)() noexcept;
int MACHINE(tick)() noexcept;

int MACHINE(loadItem)(size_t address, size_t size) noexcept;
void MACHINE(decide)(int origin) noexcept;
void MACHINE(decideOnAll)(const void*, size_t size) noexcept;
size_t MACHINE(lengthOf)(const void* text, size_t most) noexcept;
void MACHINE(stored)(void*, size_t size) noexcept;
void MACHINE(pass)(void* callee, int index) noexcept;
void MACHINE(divide)(int name) noexcept;
void MACHINE(passNull)(int name) noexcept;

int SYSTEM(key)() noexcept;
int SYSTEM(hasKey)() noexcept;
void SYSTEM(command)(const char*) noexcept;
}
