import { u2 } from "../bytecode/bytes.js";
import type { ConstantPool } from "../bytecode/constant-pool.js";
import { OP } from "../bytecode/instructions.js";

const OBJECT = "Ljava/lang/Object;";

/** The methods of Recorder.java and Copy.java that instrumented code calls. */
const RUNTIME = {
  "Recorder.enter": "(Ljava/lang/String;I)V",
  "Recorder.step": "(II)V",
  "Recorder.store": `(${OBJECT}II)V`,
  "Recorder.storePrimitive": `(${OBJECT}II)V`,
  "Recorder.leave": "(I)V",
  "Recorder.caught": "(Ljava/lang/Throwable;I)V",
  "Recorder.unwind": "(Ljava/lang/Throwable;I)V",
  "Recorder.writes": `(${OBJECT}I)V`,
  "Recorder.writesStatic": "(Ljava/lang/String;)V",
  "Recorder.wroteAnything": "()V",
  "Recorder.wroteDefaults": "()V",
  "Recorder.lend": `(${OBJECT}${OBJECT}I)V`,
  "Recorder.entrust": `(${OBJECT})V`,
  "Recorder.returned": "(I)V",
  "Recorder.mayWrite": `(${OBJECT})V`,
  "Chance.nextSeed": "()J",
  "Chance.random": "()D",
  "Chance.shuffle": "(Ljava/util/List;)V",
  "Chance.generator": "()Ljava/util/random/RandomGenerator;",
  "Chance.threadLocal": "()Ljava/util/concurrent/ThreadLocalRandom;",
  "Chance.secure": "()Ljava/security/SecureRandom;",
  "Copy.reads": `(${OBJECT})V`,
  "Copy.readsForeign": `(${OBJECT}Ljava/lang/String;)V`,
  "Copy.needsClass": `(${OBJECT})V`,
  "Copy.needsAnyClass": "()V",
  "Copy.needsHash": `(${OBJECT})V`,
  "Copy.calls": `(${OBJECT}Ljava/lang/String;)V`,
  "Copy.compares": `(${OBJECT}${OBJECT})V`,
  "Copy.uses": "(Ljava/lang/String;)V",
};

const BOXES: Record<string, string> = {
  ...{ Z: "Boolean", B: "Byte", C: "Character", S: "Short" },
  ...{ I: "Integer", J: "Long", F: "Float", D: "Double" },
};

/** Calls the runtime, with what is on the stack and then some constants. */
export function call(
  pool: ConstantPool,
  method: keyof typeof RUNTIME,
  ...constants: (number | string)[]
): number[] {
  const [type, name = ""] = method.split(".");
  const push = (constant: number | string): number[] => {
    if (typeof constant === "string") return [OP.ldc_w, ...u2(pool.addString(constant))];
    return constant < 0x8000
      ? [OP.sipush, ...u2(constant)]
      : [OP.ldc_w, ...u2(pool.addInt(constant))];
  };
  const index = pool.addMethod({
    owner: `boardglass.runtime.${type}`,
    name,
    descriptor: RUNTIME[method],
  });
  return [...constants.flatMap(push), OP.invokestatic, ...u2(index)];
}

/** Makes an object of the value on the stack, if it is none. */
export function box(pool: ConstantPool, type: string): number[] {
  if (!BOXES[type]) return [];
  const owner = `java/lang/${BOXES[type]}`;
  const valueOf = pool.addMethod({ owner, name: "valueOf", descriptor: `(${type})L${owner};` });
  return [OP.invokestatic, ...u2(valueOf)];
}
