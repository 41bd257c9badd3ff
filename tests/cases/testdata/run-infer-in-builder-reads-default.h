LogicalResult t::WindOp::inferReturnTypes(MLIRContext *context, std::optional<Location>, Adaptor op, SmallVectorImpl<Type> &types) {
  types.push_back(IntegerType::get(context, op.getWidth()));
  return success();
}
