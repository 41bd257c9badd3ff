namespace t {
struct Sizes { static constexpr int bits = 32; };
template <class Op> struct Wide : mlir::OpTrait::TraitBase<Op, Wide> {
  struct Sizes { static constexpr int bits = 64; };
};
}
