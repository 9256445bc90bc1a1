// Package subgroup is the subgroup suite.
package subgroup
