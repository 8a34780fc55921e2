// How the library's algorithms compare. Its own way adds `const`, and so refuses an operator< or an
// operator== without `const`, which the libraries of g++ and Visual Studio accept.
#pragma once
#include <__config>
#include <__type_traits/desugars_to.h>
#include <__type_traits/is_generic_transparent_comparator.h>
#include <__type_traits/is_integral.h>

_LIBCPP_BEGIN_NAMESPACE_STD

struct __equal_to {
  template <class _Left, class _Right>
  _LIBCPP_HIDE_FROM_ABI constexpr bool operator()(_Left&& __left, _Right&& __right) const {
    return __left == __right;
  }
};

template <class _Left, class _Right>
_LIBCPP_HIDE_FROM_ABI constexpr auto __is_less(_Left& __left, _Right& __right, int)
    -> decltype(bool(__left < __right)) {
  return __left < __right;
}

// Without `constexpr`, Clang looks for the operator at the end of the file, as g++ always does.
template <class _Left, class _Right>
_LIBCPP_HIDE_FROM_ABI bool __is_less(_Left& __left, _Right& __right, long) {
  return __left < __right;
}

template <class _First = void, class = _First>
struct __less {
  template <class _Left, class _Right>
  _LIBCPP_HIDE_FROM_ABI constexpr bool operator()(_Left&& __left, _Right&& __right) const {
    return std::__is_less(__left, __right, 0);
  }
};

_LIBCPP_END_NAMESPACE_STD
