// The lifetime of a Properties struct with native properties.
#pragma once

#include "tables.h"

namespace odsgen {

template <class Properties> struct LifetimeOf {
  static void construct(void *storage, const void *from) {
    if (from)
      new (storage) Properties(as<const Properties>(from));
    else
      new (storage) Properties();
  }
  static void destroy(void *storage) { as<Properties>(storage).~Properties(); }
  static void assign(void *storage, const void *from) {
    as<Properties>(storage) = as<const Properties>(from);
  }
  static bool equal(const void *left, const void *right) {
    return as<const Properties>(left) == as<const Properties>(right);
  }
  static constexpr Lifetime table = {construct, destroy, assign, equal,
                                     std::is_trivially_copyable_v<Properties>};
};

} // namespace odsgen
