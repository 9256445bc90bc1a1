package grid

import (
	"encoding/json"
	"path"
	"slices"
	"time"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// dataFormat changes only when a field of quirks.json goes or changes its meaning. docs/grid.md describes the fields.
const dataFormat = 1

type data struct {
	Format  int          `json:"format"`
	Origin  string       `json:"origin"`
	Columns []dataColumn `json:"columns"`
	Quirks  []dataQuirk  `json:"quirks"`
}

type dataColumn struct {
	ID            string    `json:"id"`
	Vendor        string    `json:"vendor"`
	Family        string    `json:"family"`
	Version       string    `json:"version"`
	PlatformName  string    `json:"platform_name"`
	DeviceName    string    `json:"device_name,omitempty"`
	DriverVersion string    `json:"driver_version,omitempty"`
	HostCPU       string    `json:"host_cpu"`
	Tested        time.Time `json:"tested,omitzero"`
	Page          string    `json:"page"`
}

type dataQuirk struct {
	ID         string                     `json:"id"`
	Title      string                     `json:"title"`
	Impact     results.Impact             `json:"impact"`
	Symptom    string                     `json:"symptom"`
	Rule       string                     `json:"rule"`
	RuleLink   string                     `json:"rule_link"`
	Reports    []string                   `json:"reports"`
	Workaround *dataWorkaround            `json:"workaround,omitempty"`
	Presence   map[string]quirks.Presence `json:"presence"`
	Versions   []quirks.History           `json:"versions"`
	Page       string                     `json:"page,omitempty"`
}

type dataWorkaround struct {
	Text    string                   `json:"text"`
	Env     []string                 `json:"env,omitempty"`
	Options string                   `json:"options,omitempty"`
	Relief  map[string]quirks.Relief `json:"relief"`
}

// ID names the column in quirks.json and in the address of a comparison.
func (c *column) ID() string {
	if c.Device == nil {
		return c.Driver.Name
	}
	return c.Driver.Name + "/" + c.Device.Key
}

func (s *site) quirksJSON() ([]byte, error) {
	all := data{Format: dataFormat, Origin: signature, Columns: []dataColumn{}, Quirks: []dataQuirk{}}
	for _, c := range s.builds {
		entry := dataColumn{
			ID: c.ID(), Vendor: c.Vendor(), Family: c.Driver.Family(), Version: c.Driver.Version, PlatformName: c.Platform.Name,
			HostCPU: c.Host.CPU, Tested: c.Started, Page: path.Join(pagesDir, c.Page),
		}
		if c.Device != nil {
			entry.DeviceName, entry.DriverVersion = c.Device.Name, c.Device.DriverVersion
		}
		all.Columns = append(all.Columns, entry)
	}
	for _, q := range s.Quirks {
		all.Quirks = append(all.Quirks, s.dataQuirk(q))
	}
	return json.MarshalIndent(all, "", " ")
}

func (s *site) dataQuirk(q *quirks.Quirk) dataQuirk {
	entry := dataQuirk{
		ID: q.ID, Title: q.Title, Impact: q.Impact, Symptom: q.Symptom, Rule: q.Rule.Text, RuleLink: q.Rule.Link,
		Reports: append([]string{}, q.Reports...), Versions: append([]quirks.History{}, q.Histories(s.latest)...),
		Presence: map[string]quirks.Presence{},
	}
	if slices.Contains(s.tested, q) {
		entry.Page = path.Join(pagesDir, quirkPage(q))
	}
	if w := q.Workaround; w != nil {
		entry.Workaround = &dataWorkaround{w.Text, w.Env, w.Options, map[string]quirks.Relief{}}
	}
	for _, c := range s.builds {
		if entry.Presence[c.ID()] = c.presence[q]; c.presence[q] == quirks.Present && q.Workaround != nil {
			entry.Workaround.Relief[c.ID()] = q.Relief(c.showing(q).Run)
		}
	}
	return entry
}
