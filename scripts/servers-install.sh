# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

# stamp_of names the folder too, because conda packages stop working when moved.
stamp_of() {
	local name=$1 prefix=$2
	echo "$("${name}_packages") in $prefix"
	if defines "${name}_pom"; then cksum <"$("${name}_pom")"; fi
	if defines "${name}_npm"; then "${name}_npm"; fi
}

is_installed() { [[ -f $2/.installed && $(<"$2/.installed") == "$(stamp_of "$1" "$2")" ]]; }

install_into() {
	local name=$1 prefix=$2 packages
	is_installed "$name" "$prefix" && return
	say "installing $name into $prefix"
	rm -rf "$prefix"
	read -ra packages <<<"$("${name}_packages")"
	if ((${#packages[@]} > 0)); then conda_install "$prefix" "${packages[@]}"; fi
	mkdir -p "$prefix/bin"
	if defines "${name}_pom"; then copy_jars "$("${name}_pom")" "$prefix/jars"; fi
	if defines "${name}_npm"; then
		read -ra packages <<<"$("${name}_npm")"
		PATH=$PATH:$prefix/bin npm install --prefix "$prefix" --ignore-scripts --no-audit --no-fund "${packages[@]}" >&2
	fi
	stamp_of "$name" "$prefix" >"$prefix/.installed"
}

conda_install() {
	command -v micromamba >/dev/null ||
		die "micromamba is not on PATH. Install it (Homebrew and most Linux package managers have it)," \
			"or point the PABAL_TEST_* variables at servers of your own."
	micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" >&2
}

copy_jars() {
	local pom=$1 folder=$2 borrowed='' maven=(mvn)
	if ! command -v mvn >/dev/null; then
		borrowed=$(mktemp -d)
		conda_install "$borrowed/maven" maven=3 openjdk=17
		maven=(env JAVA_HOME="$borrowed/maven/lib/jvm" "$borrowed/maven/bin/mvn")
	fi
	"${maven[@]}" --batch-mode --quiet --file "$pom" -DincludeScope=runtime -DoutputDirectory="$folder" \
		org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies >&2
	if [[ -n $borrowed ]]; then rm -rf "$borrowed"; fi
}

# export_system_program prints VARIABLE=path of a PROGRAM that conda-forge lacks. Without it, its tests are skipped.
export_system_program() {
	local variable=$1 program=$2 path
	if path=$(PATH=$PATH:/usr/sbin command -v "$program"); then
		printf 'export %s=%q\n' "$variable" "$path"
	else
		say "$variable is left unset: install $program with the system's package manager"
	fi
}
