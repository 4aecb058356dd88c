package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/cli-runtime/pkg/resource"
)

const usualCauses = "Look for a tab, a non-breaking space, a curly quote, a Markdown fence, " +
	"an unfilled {{ template }}, or a value that needs quotes"

// objectsIn returns a file's objects as kubectl reads them, with those of each List.
func objectsIn(text []byte) (objects []*unstructured.Unstructured, _ error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("it is over %d MiB: split it", MaxBytes>>20)
	}
	documents, syntaxErr := countYAMLDocuments(text)
	// A stream of JSON objects is no YAML, but kubectl reads it.
	if syntaxErr != nil && (!utilyaml.IsJSONBuffer(text) || errors.Is(syntaxErr, errDuplicateKey)) {
		return nil, syntaxErr
	}
	if match := octalField.FindSubmatch(text); match != nil {
		return nil, fmt.Errorf("%s starts with 0, so kubectl apply reads it as octal: remove the 0", match[1])
	}
	heads := &headValidator{}
	result := resource.NewLocalBuilder().Unstructured().Schema(heads).Stream(bytes.NewReader(text), "").Flatten().Do()
	infos, err := result.Infos()
	switch {
	case heads.problem != nil:
		return nil, fmt.Errorf("document %d: %w", heads.count, heads.problem)
	case err != nil:
		// The Builder's error quotes the document.
		return nil, cmp.Or(syntaxErr, errors.New("kubectl cannot read it: put each --- on a line of its own, "+
			"end lines with LF or CRLF, and give each item of a List an apiVersion and a kind"))
	case heads.count < documents:
		return nil, errors.New("kubectl apply would ignore a part of it: separate documents with ---, and end lines with LF or CRLF, not CR")
	}
	for _, info := range infos {
		objects = append(objects, info.Object.(*unstructured.Unstructured))
	}
	return objects, nil
}

var (
	errDuplicateKey = errors.New("kubectl apply keeps only the last: remove one, or put --- between two objects")
	// errorWithLine matches those errors of the YAML library that have a line. The others quote the text.
	errorWithLine = regexp.MustCompile(`line \d+: .*`)
	// octalField matches one of our numbers that is valid YAML, and not what it looks like.
	octalField = regexp.MustCompile(`(?m)^[^#\n]*\b(domainMemory|domainVcpu|maxMachines|mtu|vlan): +0+[1-7][0-7]+\b`)
)

// countYAMLDocuments counts those that are not empty. Unlike kubectl, it refuses a duplicate key, and its errors count
// lines from the start of the file.
func countYAMLDocuments(text []byte) (count int, _ error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document any
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return count, nil
		case errors.As(err, new(*yaml.TypeError)):
			return count, fmt.Errorf("%s, and %w", errorWithLine.FindString(err.Error()), errDuplicateKey)
		case err != nil:
			where := cmp.Or(errorWithLine.FindString(err.Error()), fmt.Sprint("document ", count+1))
			return count, fmt.Errorf("it is not valid YAML or JSON in UTF-8 (%s). %s", where, usualCauses)
		case document != nil:
			count++
		}
	}
}

// headValidator sees each document before the Builder decodes it. It keeps its own error, since the Builder's would
// quote the document.
type headValidator struct {
	count   int
	problem error
}

// ValidateBytes implements resource.ContentValidator.
func (v *headValidator) ValidateBytes(document []byte) error {
	v.count++
	var head metav1.PartialObjectMetadata
	err := json.Unmarshal(document, &head)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isWrongType && strings.HasPrefix(wrongType.Field, "metadata"):
		v.problem = fmt.Errorf("%s has a value of the wrong type: check its indentation, and put text in quotes", wrongType.Field)
	case err != nil:
		v.problem = errors.New("it is not a Kubernetes object: give it an apiVersion, a kind and valid metadata")
	case head.Kind == "":
		v.problem = errors.New("it has no kind: add one, such as kind: MachineSet")
	}
	return v.problem
}
