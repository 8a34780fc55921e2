package boardglass.runtime;

import com.sun.tools.javac.code.*;
import com.sun.tools.javac.code.Scope.WriteableScope;
import com.sun.tools.javac.code.Symbol.*;
import com.sun.tools.javac.comp.*;
import com.sun.tools.javac.tree.JCTree.*;
import com.sun.tools.javac.tree.*;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Names;
import java.util.*;

/** A watch as the method `$watch`, whose parameters are the local variables that it uses. */
final class WatchMethod extends TreeScanner {
    private final Context context;
    private final Symtab symbols;
    private final Names names;
    private final JCClassDecl owner;
    private final JCExpression body;
    private final MethodSymbol method;
    private final boolean hasThis;
    private final Set<Symbol> declared = new HashSet<>();
    /** Each variable from outside, and the parameter that stands for it. */
    private final Map<VarSymbol, VarSymbol> parameters = new LinkedHashMap<>();
    private boolean usesThis;
    private int classDepth;

    /** Has javac give the watch's names their meanings in a scope. It logs what is wrong. */
    WatchMethod(Context context, Env<AttrContext> scope, JCExpression body) {
        this.context = context;
        this.body = body;
        symbols = Symtab.instance(context);
        names = Names.instance(context);
        owner = scope.enclClass;
        method = new MethodSymbol(Flags.PUBLIC, names.fromString("$watch"), null, owner.sym);
        hasThis = Memory.get(scope.info, AttrContext.class, "staticLevel")
            .equals(Memory.get(scope.outer.info, AttrContext.class, "staticLevel"));

        var variables = (WriteableScope) Memory.get(scope.info, AttrContext.class, "scope");
        boolean isInLambda = (boolean) Memory.get(scope.info, AttrContext.class, "isLambda");
        Type result = isInLambda || scope.enclMethod == null ? symbols.objectType : scope.enclMethod.sym.getReturnType();
        List<VarSymbol> outcomes = List.of(variable("$returns", result), variable("$thrown", symbols.throwableType));
        outcomes.forEach(variables::enter);
        Attr.instance(context).attribExpr(body, scope);
        outcomes.forEach(variables::remove);
    }

    void addToClass() {
        scan(body);
        TreeMaker make = TreeMaker.instance(context).at(body.pos);
        boolean isVoid = body.type.hasTag(TypeTag.VOID);
        Type result = isVoid || body.type.isPrimitive() ? body.type.baseType() : symbols.objectType;
        method.params = List.from(parameters.values());
        method.type = new Type.MethodType(method.params.map(each -> each.type), result,
            List.of(symbols.throwableType), symbols.methodClass);
        if (!needsThis()) method.flags_field |= Flags.STATIC;
        else if (owner.sym.isInterface()) method.flags_field |= Flags.DEFAULT;
        owner.sym.members().enter(method);
        // As the last member, it leaves the numbers of the program's lambdas as they are.
        owner.defs = owner.defs.append(make.MethodDef(method, make.Block(0, List.of(isVoid ? make.Exec(body) : make.Return(body)))));
    }

    /** The names of its arguments. One ends in `!` if its variable is assigned more than once. */
    java.util.List<String> needs() {
        java.util.List<String> needs = new ArrayList<>(needsThis() ? List.of("this") : List.nil());
        for (VarSymbol each : parameters.keySet()) {
            needs.add(each.name + ((each.flags() & (Flags.FINAL | Flags.EFFECTIVELY_FINAL)) == 0 ? "!" : ""));
        }
        return needs;
    }

    private boolean needsThis() {
        return usesThis && hasThis;
    }

    private VarSymbol variable(String name, Type type) {
        VarSymbol variable = new VarSymbol(Flags.PARAMETER | Flags.EFFECTIVELY_FINAL, names.fromString(name), type, method);
        variable.pos = TreeInfo.getStartPos(body) - 1;
        return variable;
    }

    /** Without a position, javac does not ask whether it has been set. */
    private VarSymbol constantLike(VarSymbol local) {
        VarSymbol constant = new VarSymbol(Flags.FINAL, local.name, local.type, method);
        constant.setData(local.getConstValue());
        return constant;
    }

    @Override public void visitLambda(JCLambda tree) {
        scan(tree.params);
        scan(tree.body);
    }

    @Override public void visitIdent(JCIdent tree) {
        boolean isMember = tree.sym.owner instanceof ClassSymbol;
        if (tree.sym instanceof VarSymbol local && !isMember) {
            if (declared.contains(local)) return;
            tree.sym = local.getConstValue() != null ? constantLike(local)
                : parameters.computeIfAbsent(local, each -> variable(each.name.toString(), each.type));
        } else if (isMember && !(tree.sym instanceof TypeSymbol)) usesThis |= !tree.sym.isStatic();
    }

    @Override public void visitSelect(JCFieldAccess tree) {
        usesThis |= tree.name == names._this || tree.name == names._super;
        super.visitSelect(tree);
    }

    @Override public void visitNewClass(JCNewClass tree) {
        if (tree.encl == null) constructs(tree.type.tsym);
        super.visitNewClass(tree);
    }

    @Override public void visitReference(JCMemberReference tree) {
        if (tree.name == names.init) constructs(tree.expr.type.tsym);
        super.visitReference(tree);
    }

    /** javac would take the variables that a local class keeps from the slots of the method that it is written in. */
    private void constructs(TypeSymbol type) {
        usesThis |= type.hasOuterInstance();
        for (; type instanceof ClassSymbol each && each.getSuperclass().tsym != null; type = each.getSuperclass().tsym) {
            if (keepsVariables(each.flatname.toString())) {
                throw new Refusal("a watch cannot make a " + each.name + ", as that local class uses variables of its method");
            }
        }
    }

    private static boolean keepsVariables(String className) {
        try {
            Class<?> compiled = Class.forName(className, false, WatchMethod.class.getClassLoader());
            return Arrays.stream(compiled.getDeclaredFields()).anyMatch(field -> field.getName().startsWith("val$"));
        } catch (ClassNotFoundException isOfTheWatch) {
            return false;
        }
    }

    @Override public void visitVarDef(JCVariableDecl tree) {
        adopt(tree.sym);
        super.visitVarDef(tree);
    }

    @Override public void visitClassDef(JCClassDecl tree) {
        adopt(tree.sym);
        classDepth++;
        super.visitClassDef(tree);
        classDepth--;
    }

    private void adopt(Symbol symbol) {
        declared.add(symbol);
        if (classDepth == 0) symbol.owner = method;
    }
}
