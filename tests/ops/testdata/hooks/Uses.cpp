// Calls as people write them: with braces, literals and implicit conversions.
#include "Driver.h"
#include "Ops.h"

using namespace mlir;
using namespace outer::t;

static harness::Scenario
    calls("calls", [](MLIRContext &context, raw_ostream &os) {
      Location location = UnknownLoc::get(&context);
      OwningOpRef<ModuleOp> module = ModuleOp::create(location);
      auto builder = ImplicitLocOpBuilder::atBlockEnd(location, module->getBody());
      Type i32 = builder.getI32Type();

      ConstantOp one = ConstantOp::create(builder, 1);
      auto sum = AddOp::create(builder, location, one, one.getOut());
      AddOp::create(builder, ValueRange{one, sum});
      AddOp::create(builder, i32, {one, sum});
      builder.create<AddOp>(sum, sum);
      Value folded = builder.createOrFold<AddOp>(one, one);
      SmallVector<Value> values = {one, folded};
      ForwardOp::create(builder, TypeRange{i32, i32}, values);
      ForwardOp::create(builder, {}, {});
      BuildersOp::create(builder, location, i32, sum, 3, nullptr);
      BuildersOp::create(builder, i32, sum, 3, {});
      BuildersOp::create(builder, builder.getStringAttr("a"), sum,
                         [](int a, int b) { return a * b; }, {3, 4});
      BuildersOp::create(builder, std::make_unique<int>(6), sum);
      auto snippets = SnippetsOp::create(builder, ValueRange(), /*last=*/nullptr);
      os << snippets.getLastIndex() << snippets.getFirstName()
         << snippets.getTwice() << SnippetsOp::getDescription() << '\n';

      Weighable weighable = MeasuredOp::create(builder);
      os << weighable.weigh(2, i32) << weighable.getScaleName()
         << weighable.getTare() << weighable.getLimit() << weighable.getSize()
         << weighable.getUnit() << weighable.getOperandCount() << '\n';

      llvm::DenseMap<AddOp, int> numbers = {{sum, 1}};
      os << numbers.lookup(sum) << bool(AddOp()) << bool(AddOp(nullptr))
         << isa<AddOp>(*one) << sum->hasTrait<OpTrait::IsCommutative>()
         << sum->hasTrait<Described>() << snippets->hasTrait<Described>()
         << '\n';
      os << sum << '\n';
      harness::printGeneric(*module, os);
    });
