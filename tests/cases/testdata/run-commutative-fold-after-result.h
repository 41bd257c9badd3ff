LogicalResult t::SwapOp::fold(FoldAdaptor, SmallVectorImpl<OpFoldResult> &results) {
  results.push_back(getA());
  return failure();
}
