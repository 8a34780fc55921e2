// The class path of a project, from made-up repositories. A jar's text stands for the names in it.
import { basename, join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Libraries } from "../../../src/debugger/java/node/libraries/libraries.js";
import { Repositories } from "../../../src/debugger/java/node/libraries/repositories.js";
import { readProject } from "../../../src/debugger/java/node/project.js";
import { scratch } from "../../support/cli.js";

const tags = (coordinates) =>
  coordinates
    .split(":")
    .map((part, index) => ({ part, tag: ["groupId", "artifactId", "version"][index] }))
    .map(({ part, tag }) => `<${tag}>${part}</${tag}>`)
    .join("");
const needs = (coordinates, more = "") => `<dependency>${tags(coordinates)}${more}</dependency>`;
const list = (...dependencies) => `<dependencies>${dependencies.join("")}</dependencies>`;
const manages = (...all) => `<dependencyManagement>${list(...all)}</dependencyManagement>`;
const pom = (...content) => `<?xml version="1.0"?><project>${content.join("")}</project>`;

function stored(place, coordinates, content = "") {
  const [group, name, version] = coordinates.split(":");
  const folderOf = (hash) =>
    place === "gradle"
      ? `.gradle/caches/modules-2/files-2.1/${group}/${name}/${version}/${hash}`
      : `${place === "debian" ? "debian" : ".m2/repository"}/${group.replaceAll(".", "/")}/${name}/${version}`;
  return {
    [`${folderOf("a1")}/${name}-${version}.pom`]: pom(content),
    ...(!content.includes("<packaging>pom") && {
      [`${folderOf("b2")}/${name}-${version}.jar`]: "",
    }),
  };
}

function librariesOf(files, repositories, options = {}) {
  const home = scratch(Object.assign({}, ...repositories));
  const folder = scratch({ "src/Main.java": "class Main { void main() {} }", ...files });
  const libraries = new Libraries(
    readProject([folder], options),
    options,
    new Repositories(home, join(home, "debian")),
  );
  const names = libraries.jars.map((jar) => basename(jar, ".jar"));
  return { names, warnings: libraries.warnings, junit: libraries.junit };
}

beforeEach(() => {
  vi.stubEnv("GRADLE_USER_HOME", undefined).stubEnv("GRADLE_HOME", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
});

describe("a pom.xml", () => {
  test("brings what its dependencies need, the nearest version first", () => {
    const without = `<exclusions><exclusion>${tags("g:unwanted")}</exclusion></exclusions>`;
    const { names, warnings } = librariesOf(
      {
        "pom.xml": pom(
          list(
            needs("g:cup:1", without),
            needs("g:die:1"),
            needs("g:mock:1", "<scope>test</scope>"),
          ),
        ),
      },
      [
        stored(
          "maven",
          "g:cup:1",
          list(
            needs("g:die:2"),
            needs("g:felt:1", "<scope>runtime</scope>"),
            needs("g:lid:1", "<optional>true</optional>"),
            needs("g:mock:1", "<scope>test</scope>"),
          ),
        ),
        stored("gradle", "g:felt:1", list(needs("g:unwanted:1"), needs("g:cup:1"))),
        stored("debian", "g:die:1"),
        stored("maven", "g:die:2"),
      ],
    );
    expect(names).toEqual(["cup-1", "die-1", "felt-1"]);
    expect(warnings).toEqual([]);
  });

  test("takes versions from properties, its parent and a bill of materials", () => {
    const { names } = librariesOf(
      {
        "pom.xml": pom(
          `<parent>${tags("course:parent:1")}</parent><properties><die.version>2</die.version></properties>`,
          list(needs("g:die"), needs("g:cup"), needs("course:model:${project.version}")),
        ),
      },
      [
        stored(
          "maven",
          "course:parent:1",
          "<packaging>pom</packaging><properties><die.version>1</die.version></properties>" +
            manages(needs("g:die:${die.version}"), needs("g:bom:1", "<scope>import</scope>")),
        ),
        stored(
          "maven",
          "g:bom:1",
          `<packaging>pom</packaging>${manages(needs("g:cup:1"), needs("g:felt:1"))}`,
        ),
        stored("maven", "g:cup:1", list(needs("g:felt:2"))),
        ...["die:1", "die:2", "die:3", "cup:2", "felt:1", "felt:2"].map((each) =>
          stored("maven", `g:${each}`),
        ),
      ],
    );
    expect(names).toEqual(["die-2", "cup-1", "felt-1"]);
  });

  test("names what is missing or replaced, and the command that fetches it", () => {
    const { names, warnings } = librariesOf(
      { "pom.xml": pom(list(needs("g:die:1.5"), needs("g:cup:1"))), mvnw: "" },
      ["1.2", "1.10", "2.0", "debian"].map((version) => stored("debian", `g:die:${version}`)),
    );
    expect(names).toEqual(["die-1.10"]);
    expect(warnings).toEqual([
      expect.stringMatching(/^This computer lacks g:cup:1\. .*mvnw .*dependency:resolve$/),
      expect.stringContaining("die 1.10 for 1.5"),
    ]);
  });

  test("does not stop the program if it is damaged", () => {
    expect(
      librariesOf({ "pom.xml": "<project><a></project>", "lib/die.jar": "" }, []),
    ).toMatchObject({
      names: ["die"],
      warnings: [expect.stringMatching(/pom.xml: Missing end tag .*line 1/)],
    });
  });
});

describe("a Gradle build", () => {
  const REPOSITORIES = [
    stored("gradle", "g:die:1"),
    stored("gradle", "g:die:2"),
    stored("gradle", "g:cup:1", list(needs("g:die:2"))),
    stored("gradle", "g:bom:1", `<packaging>pom</packaging>${manages(needs("g:die:1"))}`),
  ];
  const CATALOG = `[versions]\nsmall = "1"\n[libraries]\nthe-die = { module = "g:die", version.ref = "small" }\n[bundles]\nall = ["the-die"]`;

  test.each([
    "implementation 'g:die:1'",
    'api("g:die:1") // implementation("g:cup:1")',
    "compile group: 'g', name: 'die', version: '1'",
    'val small = "1"\nimplementation("g:die:$small")',
    'runtimeOnly "g:die:${inProperties}"\ntestImplementation "g:cup:1"',
    "implementation platform('g:bom:1')\nimplementation 'g:die'",
    "implementation(libs.the.die)",
    "implementation libs.bundles.all",
  ])("is read in the form %s", (lines) => {
    const files = {
      "build.gradle": `plugins { id 'java' }\ndependencies {\n${lines}\n}`,
      "gradle.properties": "inProperties=1",
      "gradle/libs.versions.toml": CATALOG,
    };
    expect(librariesOf(files, REPOSITORIES)).toMatchObject({ names: ["die-1"], warnings: [] });
  });

  test("takes the newest of two versions", () => {
    const files = { "build.gradle.kts": 'implementation("g:die:1",\n  "g:cup:1")' };
    expect(librariesOf(files, REPOSITORIES).names).toEqual(["die-2", "cup-1"]);
  });
});

describe("JUnit", () => {
  const TEST = { "src/DieTest.java": "import org.junit.jupiter.api.Test; class DieTest {}" };
  const asking = (version) => ({
    ...TEST,
    "build.gradle": `testImplementation 'org.junit.jupiter:junit-jupiter:5.${version}'`,
  });
  const launcher = (place, version) =>
    stored(place, `org.junit.platform:junit-platform-launcher:1.${version}`);
  const withoutLauncher = (place, version) => [
    ...["api", "engine"].map((name) =>
      stored(place, `org.junit.jupiter:junit-jupiter-${name}:5.${version}`),
    ),
    ...["commons", "engine"].map((name) =>
      stored(place, `org.junit.platform:junit-platform-${name}:1.${version}`),
    ),
    stored(place, "org.opentest4j:opentest4j:1.3.0"),
  ];
  const DEBIAN = [...withoutLauncher("debian", "9.2"), launcher("debian", "9.1")];
  const OF_GRADLE = {
    ".gradle/wrapper/dists/gradle-8.5-bin/c3/gradle-8.5/lib/plugins/junit-platform-launcher-1.8.2.jar":
      "",
  };
  const junitOf = (files, repositories) => {
    const { names, warnings } = librariesOf(files, repositories, { test: "DieTest" });
    const versions = names
      .filter((name) => name.startsWith("junit"))
      .map((name) => name.replace(/.*-/, ""));
    return [versions.join(" "), ...warnings];
  };

  test("runs with the launcher that Gradle 8 brings", () => {
    expect(
      junitOf(asking("10.2"), [...withoutLauncher("gradle", "10.2"), OF_GRADLE, ...DEBIAN]),
    ).toEqual(["5.10.2 5.10.2 1.10.2 1.10.2 1.8.2"]);
  });

  test("is replaced as a whole where no launcher fits", () => {
    expect(
      junitOf(asking("13.0"), [...withoutLauncher("gradle", "13.0"), OF_GRADLE, ...DEBIAN]),
    ).toEqual([
      "5.9.2 5.9.2 1.9.2 1.9.2 1.9.1",
      expect.stringContaining("junit-jupiter 5.9.2 for 5.13.0"),
    ]);
  });

  test("says how to get a launcher if there is none", () => {
    expect(() => junitOf(asking("13.0"), withoutLauncher("gradle", "13.0"))).toThrow(
      /Add testRuntimeOnly\("org.junit.platform:junit-platform-launcher:1.13.0"\).* run: gradle .*build/,
    );
  });

  test("is the newest of its versions in lib", () => {
    const jars = ["junit-4.9", "junit-4.12", "dice-1.0", "dice-1.0-natives"];
    const files = Object.fromEntries(jars.map((name) => [`lib/${name}.jar`, ""]));
    expect(librariesOf(files, []).names).toEqual(["dice-1.0-natives", "dice-1.0", "junit-4.12"]);
  });

  test("completes the jars in lib with their own release", () => {
    const files = {
      ...TEST,
      "lib/junit-jupiter-api-5.9.2.jar": "org/junit/jupiter/api/Test.class",
    };
    const newer = [...withoutLauncher("maven", "11.0"), launcher("maven", "11.0")];
    expect(junitOf(files, [...newer, ...DEBIAN])).toEqual(["5.9.2 5.9.2 1.9.2 1.9.2 1.9.1"]);
  });

  test("is that of the @Test, and Mockito comes along without a build file", () => {
    const text = `import org.junit.Test; import org.junit.jupiter.api.Assertions;
      import org.mockito.Mock; class DieTest {}`;
    const others = [
      "junit:junit:4.13",
      "org.hamcrest:hamcrest:2.2",
      "org.mockito:mockito-core:5.0",
    ];
    const repositories = [...DEBIAN, ...others.map((each) => stored("maven", each))];
    expect(
      librariesOf({ "src/DieTest.java": text }, repositories, { test: "DieTest" }),
    ).toMatchObject({
      junit: "4",
      names: expect.arrayContaining([
        "junit-4.13",
        "hamcrest-2.2",
        "mockito-core-5.0",
        "junit-jupiter-api-5.9.2",
      ]),
    });
  });
});
